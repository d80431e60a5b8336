"""The race chart, judged by its pixels and by the words drawn on it."""

import random
import time
import unicodedata
from io import BytesIO
from itertools import accumulate, combinations

import pytest
from PIL import Image, ImageColor, ImageDraw

from scorekeeper.chart import COLOURS, DANGER, HIGHLIGHT, SHRINK, race_chart

PAIR = [("Sari", [0, 41, 41, 133]), ("Budi", [0, 0, 77, 77])]


def chart(lines, **options):
    return race_chart("Friday", lines, "Round", **options)


def race(players, rounds):
    dice = random.Random(1)
    return [
        (f"Player {number}", list(accumulate(dice.choices(range(-40, 60), k=rounds), initial=0)))
        for number in range(players)
    ]


def pixels(png, colour):
    image, wanted = Image.open(BytesIO(png)), ImageColor.getrgb(colour)
    return sum(number for number, each in image.getcolors(1 << 24) if each == wanted)


@pytest.fixture
def written(monkeypatch):
    """Each text that gets drawn, with its box in the finished picture."""
    texts, draw_text = [], ImageDraw.ImageDraw.text

    def record(draw, at, text, fill, font, anchor, **options):
        texts.append((text, [edge / SHRINK for edge in draw.textbbox(at, text, font, anchor)]))
        draw_text(draw, at, text, fill, font, anchor, **options)

    monkeypatch.setattr(ImageDraw.ImageDraw, "text", record)
    return texts


def test_names_totals_and_round_ticks_are_written(written):
    chart(PAIR, target=500, target_label="Target 500")
    assert {text for text, _ in written} == {
        *("Friday", "Round", "Target 500", "Sari", "133", "Budi", "77"),
        *("0", "1", "2", "3", "100", "200", "300", "400", "500"),
    }


@pytest.mark.parametrize(
    "lines",
    [
        pytest.param(race(2, 1), id="one round"),
        pytest.param(race(20, 10_000), id="the largest race"),
        pytest.param([("Ẩn Nguyễn", [0, 0])] * 20, id="all level at zero"),
        pytest.param([("A", [0, -5]), ("B", [0, -1_234_567])], id="negative"),
        pytest.param([("W" * 300, [0, 9]), ("Z" + "\u0301" * 50, [0, 9])], id="outsize names"),
        pytest.param([("A", [0, 5, None]), ("B", [None, 0, 5]), ("C", [None] * 3)], id="absences"),
        pytest.param([("A", [0]), ("B", [])], id="no rounds"),
        pytest.param([], id="nobody"),
    ],
)
def test_texts_stay_apart_and_inside_a_picture_that_telegram_need_not_shrink(written, lines):
    image = Image.open(BytesIO(race_chart("Long title " * 20, lines, "Round")))
    assert (image.format, max(image.size) <= 1280) == ("PNG", True)
    for text, (left, top, right, bottom) in written:
        assert 0 <= left < right <= image.width and 0 <= top < bottom <= image.height, text
    for (first, a), (second, b) in combinations(written, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (first, second)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        (unicodedata.normalize("NFD", "Nguyễn"), "Nguyễn"),
        ("$_$", "$_$"),
        ("Ana 🦄\n李 B", "Ana B"),
        ("李明", "#3"),
        ("🦄\ufe0f\u200d\u2800\x00\ud800", "#3"),
        ("Bartholomew the Third", "Bartholo…"),
    ],
)
def test_a_name_is_cut_down_to_what_can_be_drawn(written, name, shown):
    chart([*PAIR, (name, [0, 1, 2, 3])])
    assert shown in [text for text, _ in written]


def test_long_names_that_start_alike_are_told_apart(written):
    chart([("Nguyễn Thị Ánh Tuyết", [0, 2]), ("Nguyễn Thị Kim Chi", [0, 1])])
    assert [text.split()[-1] for text, _ in written if "…" in text] == ["Tuyết", "Chi"]


def test_an_absence_breaks_the_line():
    there, away = (chart([("A", [0, 9, middle, 9, 9])]) for middle in (9, None))
    assert pixels(away, COLOURS[0]) < 0.75 * pixels(there, COLOURS[0])


def test_a_long_race_keeps_a_peak_of_one_round():
    flat = [0] * 10_001
    plain, peaked = (
        chart([("A", each)], target=90) for each in (flat, [*flat[:77], 90, *flat[78:]])
    )
    assert pixels(peaked, COLOURS[0]) > pixels(plain, COLOURS[0]) + 1000


@pytest.mark.parametrize(("low_is_good", "leader"), [(False, "Sari"), (True, "Budi")])
def test_the_best_player_still_at_the_table_is_highlighted(written, low_is_good, leader):
    png = chart([*PAIR, ("Gone", [0, 1, None, None])], low_is_good=low_is_good)
    image, boxes = Image.open(BytesIO(png)), dict(written)
    behind = {
        name: image.getpixel((boxes[name][0] - 4, boxes[name][1]))
        for name in ("Sari", "Budi", "Gone")
    }
    assert [name for name in behind if behind[name] == ImageColor.getrgb(HIGHLIGHT)] == [leader]


def test_a_limit_is_red_and_drawn_only_if_there_is_one():
    assert pixels(chart(PAIR, target=500, low_is_good=True), DANGER) > 1000
    assert pixels(chart(PAIR, target_label="Limit", low_is_good=True), DANGER) == 0


def test_the_largest_race_takes_under_a_second():
    lines, started = race(20, 10_000), time.thread_time()
    chart(lines)
    assert time.thread_time() - started < 1
