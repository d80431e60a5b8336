"""Short forms of the players' names, for buttons and narrow lines."""

from collections.abc import Iterator, Sequence
from itertools import count

from scorekeeper.normalise import fold

_CUT = "…"


def short_labels(names: Sequence[str], longest: int) -> list[str]:
    """A label for each name. None is longer than `longest`, and no two are alike."""
    folded = [fold(name) for name in names]
    labels: dict[int, str] = {}
    for place, name in enumerate(names):
        if len(name) <= longest and name not in labels.values():
            labels[place] = name
    for place, name in enumerate(names):
        if place not in labels:
            others = folded[:place] + folded[place + 1 :]
            choices = _choices(name, others, longest)
            labels[place] = next(label for label in choices if label not in labels.values())
    return [labels[place] for place in range(len(names))]


def _choices(name: str, others: Sequence[str], longest: int) -> Iterator[str]:
    """The stretches of the name that no other name has, and after those a numbered one."""
    for before, kept, after in _stretches(name, longest):
        label, folded = before + kept + after, fold(kept)
        if kept and len(label) <= longest and not any(folded in other for other in others):
            yield label
    for number in map(str, count(1)):
        room = longest - len(number) - len(_CUT)
        yield name[:room].rstrip() + _CUT + number if room > 0 else number


def _stretches(name: str, longest: int) -> Iterator[tuple[str, str, str]]:
    """Whole words come before parts of words, and the start before the end and the middle."""
    words, room = name.split(), max(longest - len(_CUT), 1)
    for cut in range(1, len(words)):
        # A first word such as "Om" says little, so the start must fill half of the label.
        if len(start := " ".join(words[:-cut])) > longest // 2:
            yield "", start, _CUT
    for cut in range(1, len(words)):
        if len(end := " ".join(words[cut:])) > 2:
            yield _CUT, end, ""
    yield "", name[:room].rstrip(), _CUT
    yield _CUT, name[-room:].lstrip(), ""
    for word in words[1:-1]:
        yield _CUT, word, _CUT
    for at in range(1, len(name) - room):
        yield _CUT, name[at : at + room - 1].strip(), _CUT
