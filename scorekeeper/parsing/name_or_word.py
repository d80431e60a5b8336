"""Decides whether a name that is also a hand's word, as Dan (and) and Lam (blue) are, is a name."""

import re
from collections.abc import Sequence
from enum import IntEnum

from engine.editions import Edition
from scorekeeper.parsing.hand import is_hand
from scorekeeper.parsing.names import Mention
from scorekeeper.parsing.phrases import kinds
from scorekeeper.parsing.remarks import is_remark, sides_in, trimmed
from scorekeeper.parsing.suggestions import quoted
from scorekeeper.problems import Problem
from scorekeeper.sheet import sheet_edition

_LOOK_BACK = 3  # How many such words a hand is followed back over, to keep the time linear.
_NEARBY = 20  # How many characters a phrase may reach on each side of a name.


class _Evidence(IntEnum):
    WORD = 0
    EITHER = 1
    READS_ONLY_AS_NAME = 2
    CAPITAL = 3
    NAME = 4


def names_only(text: str, found: Sequence[Mention], deck: Edition) -> list[Mention]:
    """Raises `Problem` if a word could be either, and its player is named nowhere else."""
    found = _without_sides(text, found, deck)
    is_word = [_is_word(text, each, deck) for each in found]
    ends = [each.start for each in found] + [len(text)] * 2
    weighed: list[tuple[Mention, _Evidence]] = []
    starts = [0]
    for place, mention in enumerate(found):
        evidence = _Evidence.NAME
        if is_word[place]:
            # The hand after it may begin with another such word: `Nam nam do`.
            goes_on = any(is_word[place + 1 : place + 2]) and text[ends[place + 1]].islower()
            tails = [text[mention.end : end] for end in ends[place + 1 : place + 2 + goes_on]]
            head = text[starts[-_LOOK_BACK:][0] : mention.start]
            evidence = _weigh(text, mention, head, tails, deck)
        weighed.append((mention, evidence))
        if evidence > _Evidence.EITHER:
            starts = [mention.end]
        else:
            starts.append(mention.start)

    best: dict[frozenset[int], _Evidence] = {}
    for mention, evidence in weighed:
        best[mention.seats] = max(evidence, best.get(mention.seats, evidence))
    for place, (mention, evidence) in enumerate(weighed):
        if evidence is best[mention.seats] is _Evidence.EITHER:
            raise Problem(
                "name-or-card", text=quoted(trimmed(text[mention.start : ends[place + 1]]))
            )
    return [each for each, evidence in weighed if _Evidence.WORD < evidence == best[each.seats]]


def _without_sides(text: str, found: Sequence[Mention], deck: Edition) -> Sequence[Mention]:
    """`sáng` and `mặt sáng` are Flip's light side even if Sang is playing. `Sang` may be either."""
    sides = [where for _, where in sides_in(text)]
    names = []
    for mention in found:
        typed = text[mention.start : mention.end]
        if not (clause := next((each for each in sides if mention.start in each), None)):
            names.append(mention)
        elif not mention.reaccented and trimmed(text[clause.start : clause.stop]) in typed:
            if sheet_edition(deck.name) != deck.name:
                raise Problem("name-or-side", text=quoted(typed))
            names.append(mention)
    return names


def _is_word(text: str, mention: Mention, deck: Edition) -> bool:
    """Whether a hand could have these letters, alone or in a phrase such as `đổi màu`."""
    before = text[max(mention.start - _NEARBY, 0) : mention.start]
    typed, after = text[mention.start : mention.end], text[mention.end : mention.end + _NEARBY]
    nearby = kinds(before + typed + after, deck)
    unknown = {word for word, kind in nearby if kind is None}
    return unknown.isdisjoint(word for word, kind in kinds(typed, deck) if kind is None)


def _weigh(text: str, mention: Mention, head: str, tails: list[str], deck: Edition) -> _Evidence:
    typed = text[mention.start : mention.end]
    *earlier, head = re.split(r"[;\n]", head)
    tails = [re.split(r"[;\n]", tail)[0] for tail in tails]
    as_word = is_hand(trimmed(head + typed + tails[0]), deck)
    if mention.reaccented and (as_word or is_hand(trimmed(typed + tails[0]), deck)):
        return _Evidence.WORD
    if not trimmed(head) and (earlier or len(head) == mention.start):
        return _Evidence.NAME  # It opens the text or a line, or follows a semicolon.

    capital = typed[0].isupper() and not text.isupper()
    ends_hand = is_hand(trimmed(head), deck) or is_remark(head, deck)
    named_last = capital and not trimmed(tails[0]) and (earlier or len(head) == mention.start)
    as_name = ends_hand and (named_last or any(is_hand(trimmed(tail), deck) for tail in tails))
    if not (as_name or as_word):
        as_name = capital or head.rstrip().endswith(",")
    if not as_name:
        return _Evidence.WORD
    if capital:
        return _Evidence.CAPITAL
    return _Evidence.EITHER if as_word else _Evidence.READS_ONLY_AS_NAME
