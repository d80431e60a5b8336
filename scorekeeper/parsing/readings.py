"""Every hand that a list of terms could be."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from engine.editions import Edition
from scorekeeper.parsing.card_groups import cards_in
from scorekeeper.parsing.counts import with_counts
from scorekeeper.parsing.doubts import Choice, choices, is_action, is_exhaustive, variants
from scorekeeper.parsing.meanings import NOTHING, Kind, Meaning, Term
from scorekeeper.parsing.suggestions import NotUnderstood, quoted
from scorekeeper.parsing.totals import total, whole_hand
from scorekeeper.problems import Problem
from scorekeeper.sheet import Hand, HandKind, hand_points

MAX_CARDS = 200

_BETWEEN_CARDS = (Kind.AND, Kind.PLUS)
_ASIDES = (Kind.FILLER, Kind.ME)


def readings(terms: Sequence[Term], edition: Edition, lists: bool) -> list[Hand]:
    """One hand for each score, likeliest first. With `lists`, digits are never counts."""
    size, cards = _size_and_cards(terms)
    listed = _readings(cards, edition, lists) if size else []
    return [hand for hand in listed if len(hand.cards) == size] or _readings(terms, edition, lists)


def _size_and_cards(terms: Sequence[Term]) -> tuple[int, Sequence[Term]]:
    """The two sides of `2 cards: 5 7`. The size is 0 if the hand does not open with one."""
    colon = next((at for at, term in enumerate(terms) if term.meaning.phrase == ":"), 0)
    said = list(filter(_says_something, terms[:colon]))
    kinds = [term.kind for term in said]
    is_plural = kinds == [Kind.NUMBER] and said[0].meaning.plural and " " in said[0].meaning.phrase
    is_size = is_plural or kinds == [Kind.NUMBER, Kind.CLASSIFIER]
    return said[0].number if is_size else 0, terms[colon + 1 :]


def _readings(terms: Sequence[Term], edition: Edition, lists: bool) -> list[Hand]:
    said = list(filter(_says_something, terms))
    if not said:
        raise Problem("hand-empty")
    for term in terms[terms.index(said[0]) :]:
        if term.kind is Kind.ME:  # In `5, me 7`, the 7 is another player's.
            raise Problem("word-not-alone", text=term.typed)
    if whole := whole_hand(said, edition):
        return [whole]

    # In `2 skip = 40`, the total says which reading is meant.
    sides = [side for side in _split(terms, Kind.EQUALS) if any(map(_says_something, side))]
    found = [_by_points(_side_readings(side, edition, lists), edition) for side in sides]
    agreed = set(found[0]).intersection(*found[1:])
    every = _by_points([hand for side in found for hand in side.values()], edition)
    return [hand for points, hand in every.items() if points in agreed or not agreed]


def _side_readings(terms: Sequence[Term], edition: Edition, lists: bool) -> list[Hand]:
    said = list(filter(_says_something, terms))
    if (whole := whole_hand(said, edition)) and whole.kind is HandKind.TOTAL:
        return [whole]
    for term in said:
        if term.kind in (Kind.OUT, Kind.KO, Kind.SAT_OUT, Kind.TIME):
            raise Problem("word-not-alone", text=term.typed)
        if term.kind in (Kind.MINUS, Kind.POINTS):
            raise Problem("total-unclear", text=term.typed)
    _check_pluses(terms)

    runs = [_without_asides(run) for run in _split(terms, *_BETWEEN_CARDS)]
    runs = [counted for run in runs if (counted := with_counts(run, edition))]
    if not runs:
        raise Problem("hand-empty")
    every: list[Choice] = []
    for run in runs:
        every += [*choices(run, edition, lists, commas=len(runs) > 1), [(NOTHING,)]]
    if _may_open_with_its_size(terms, runs):
        every[0] = [*every[0], ()]

    is_sum = any(term.kind is Kind.PLUS or term.added for term in terms)
    hands, refusals = [], []
    for variant in variants(every):
        try:
            hands.append(_hand(variant, edition, is_sum))
        except (Problem, NotUnderstood) as refusal:
            refusals.append(refusal)
    if not hands:
        raise refusals[-1]
    if len(_by_points(hands, edition)) == 1 and not is_exhaustive(every):
        raise Problem("cards-joined", text=quoted(" ".join(term.typed for term in said)))
    return hands + _said_digit_by_digit(runs)


def _hand(terms: Sequence[Term], edition: Edition, is_sum: bool) -> Hand:
    for count, term in pairwise(terms):
        if count.kind is Kind.COUNT and term.kind is Kind.NUMBER and term.added:
            raise Problem("repeat-unclear", text=count.typed)
    counted = [each for run in _split(terms, Kind.AND) for each in cards_in(run)]
    if sum(count for _, count in counted) > MAX_CARDS:
        raise Problem("hand-too-big", limit=MAX_CARDS)

    figures = [term for term, _ in counted if term.kind is Kind.NUMBER and term.number > 9]
    only_numbers = all(term.kind in (Kind.NUMBER, Kind.COUNT, Kind.AND) for term in terms)
    alone = [count for _, count in counted] == [1]
    values = {face.points for face in edition.faces.values()}
    for term in figures:
        # Without a plus, `12 30` may be two players' totals, and `one twenty` may be 120.
        is_value = term.number in values and not term.spoken
        if not (only_numbers and (is_sum or is_value or alone)):
            raise Problem("number-among-cards", text=term.typed)
    if figures:
        return total(sum(term.number * count for term, count in counted), figures[0].typed)
    cards = [_face(term, edition) for term, count in counted for _ in range(count)]
    return Hand(kind=HandKind.CARDS, cards=cards)


def _face(term: Term, edition: Edition) -> str:
    key = term.meaning.face or str(term.number)
    if key not in edition.faces:
        raise NotUnderstood(term.typed, lacking=Meaning(Kind.CARD, key, face=key))
    return key


def _may_open_with_its_size(terms: Sequence[Term], runs: Sequence[Sequence[Term]]) -> bool:
    """`sisa 2 kartu 5 dan 7` may be two cards in all. A bare `2 lá cấm` counts the Skips."""
    number, classifier, *_ = *filter(_says_something, terms), NOTHING
    if number.kind is not Kind.NUMBER or classifier.kind is not Kind.CLASSIFIER:
        return False
    first, *rest = (term for run in runs for term in run if term.kind is not Kind.COLOR)
    if first.kind is not Kind.COUNT or any(term.kind is Kind.COUNT for term in rest):
        return False
    counts_actions = terms[0] is number and len(runs[0]) > 1 and rest and is_action(rest[0])
    return first.number == len(rest) and not counts_actions


def _said_digit_by_digit(runs: Sequence[Sequence[Term]]) -> list[Hand]:
    """`dua lima` is two cards, but it is also how people say 25."""
    run = runs[0]
    are_digits = all(term.spoken and term.number < 10 and not term.added for term in run)
    if len(runs) == 1 and len(run) == 2 and are_digits and run[0].number:
        return [total(10 * run[0].number + run[1].number, run[0].typed)]
    return []


def _check_pluses(terms: Sequence[Term]) -> None:
    """A plus adds only between two things. In `skip +3` and `5, + 2` it belongs to a card."""
    padded = [NOTHING, *terms, NOTHING]
    for before, term, after in zip(padded, terms, padded[2:], strict=False):
        if term.kind is not Kind.PLUS:
            continue
        like_a_card = after.touches and not term.added and max(before.number, after.number) < 10
        ends = before.kind in _BETWEEN_CARDS or after is NOTHING
        if ends or (like_a_card and after.kind is Kind.NUMBER):
            typed = term.typed + ("" if after.touches else " ") + after.typed
            raise Problem("plus-unclear", text=quoted(typed))


def _without_asides(run: Sequence[Term]) -> Sequence[Term]:
    """A filler between two cards may tie them together: `5 ada 2` is two fives."""
    stretches = _split(run, *_ASIDES)
    if len(stretches) > 1:
        raise Problem("cards-joined", text=quoted(" ".join(term.typed for term in run)))
    return stretches[0] if stretches else []


def _says_something(term: Term) -> bool:
    return term.kind not in (Kind.AND, Kind.EQUALS, *_ASIDES)


def _split(terms: Sequence[Term], *separators: Kind) -> list[list[Term]]:
    groups = groupby(terms, key=lambda term: term.kind in separators)
    return [list(group) for separates, group in groups if not separates]


def _by_points(hands: Sequence[Hand], edition: Edition) -> dict[int, Hand]:
    found: dict[int, Hand] = {}
    for hand in hands:
        found.setdefault(hand_points(hand, edition), hand)
    return found
