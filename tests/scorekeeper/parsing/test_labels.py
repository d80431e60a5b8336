import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.labels import short_labels


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        (["Sari", "Om Agus"], ["Sari", "Om Agus"]),
        (["Nguyễn Thị Minh Khai", "Nguyễn Thị Minh Anh"], ["…Minh Khai", "…Minh Anh"]),
        (["Christopher Robin", "Bartholomewson"], ["Christopher…", "Bartholomew…"]),
        (["Grandmother Ann", "Grandmother"], ["…Ann", "Grandmother"]),
    ],
)
def test_a_label_keeps_what_tells_a_name_apart(names, labels):
    assert short_labels(names, 12) == labels


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.text("ab1 …", min_size=1, max_size=40), max_size=20), st.integers(2, 20))
def test_labels_fit_and_differ(names, longest):
    labels = short_labels(names, longest)
    assert len(set(labels)) == len(names)
    assert all(0 < len(label) <= longest for label in labels)
