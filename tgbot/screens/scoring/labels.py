"""The words and buttons that the scorekeeper's screens share."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime

from scorekeeper.editions import Edition
from scorekeeper.problems import Problem
from scorekeeper.sheet import Hand, Held, Method, Sheet, hand_points
from tgbot.answers import Refusal
from tgbot.clock import SECOND
from tgbot.names import short_name
from tgbot.scoring.pad import Ask, MenuPage, Pad
from tgbot.screens import toasts
from tgbot.screens.screen import Button, Row, Style, in_rows, ticked
from tgbot.taps import FOR_ONE_STEP, PadVerb, Tap
from tgbot.words import Words

_LISTED_SINGLY = 12
_LONGEST_READING = 110  # so that twenty hands fit in a message

_STYLES: dict[PadVerb, Style] = {
    PadVerb.READY: "success",
    PadVerb.SAVE: "success",
    PadVerb.IMPORT: "success",
    PadVerb.REMATCH: "success",
    PadVerb.STRIKE: "danger",
    PadVerb.END: "danger",
}


def tap(pad: Pad, verb: PadVerb, label: str, detail: object = "", chosen: bool = False) -> Button:
    data = Tap(verb, pad.id, pad.step if verb in FOR_ONE_STEP else 0, str(detail))
    return Button(ticked(label, chosen), str(data), style=_STYLES.get(verb))


def button(words: Words, pad: Pad, verb: PadVerb, detail: object = "", key: str = "") -> Button:
    return tap(pad, verb, words.plain(f"button-{key or verb}"), detail)


def to_page(words: Words, pad: Pad, page: MenuPage, anew: bool = False, key: str = "") -> Button:
    return button(words, pad, PadVerb.MENU, "!" * anew + page, key or f"page-{page}")


def to_type(words: Words, pad: Pad, ask: Ask, about: object = "") -> Button:
    return button(words, pad, PadVerb.ASK, f"{ask}/{about}", f"ask-{ask}")


def keypad(words: Words, pad: Pad, verb: PadVerb, deck: Edition) -> list[Row]:
    keys = {key: tap(pad, verb, card(words, key), key) for key in deck.faces}
    numbers = [keys.pop(key) for key in deck.faces if key.isdigit()]
    short = [keys.pop(key) for key in list(keys) if len(keys[key].label) <= 10]
    return [*in_rows(numbers, 5), *in_rows(short, 3), *in_rows(keys.values(), 2)]


def name(sheet: Sheet, seat: int) -> str:
    return short_name(sheet.seat(seat).name)


def names(sheet: Sheet, seats: Iterable[int]) -> str:
    return ", ".join(name(sheet, seat) for seat in seats)


def card(words: Words, key: str) -> str:
    return key if key.lstrip("+").isdigit() else words.plain(f"card-{key.replace('+', '-')}")


def cards(words: Words, keys: Sequence[str], gap: str = ", ") -> str:
    if len(keys) <= _LISTED_SINGLY:
        return gap.join(card(words, key) for key in keys)
    told = gap.join(f"{card(words, key)} ×{count}" for key, count in Counter(keys).items())
    return told if len(told) <= _LONGEST_READING else told[:_LONGEST_READING] + "…"


def arithmetic(words: Words, hand: Hand, deck: Edition) -> str:
    """5, +2, Wild → 5 + 20 + 50 = 75"""
    points = hand_points(hand, deck)
    if hand.kind is not Held.CARDS:
        figured = hand.kind is Held.SAT_OUT and hand.points is not None
        return words.plain("held-sat-out-for" if figured else f"held-{hand.kind}", points=points)
    told, sums = cards(words, hand.cards), " + ".join(str(deck.points([k])) for k in hand.cards)
    if sums == " + ".join(hand.cards) and len(hand.cards) <= _LISTED_SINGLY:
        return f"{sums} = {points}" if len(hand.cards) > 1 else sums
    if len(hand.cards) == 1 or len(told) + len(sums) > _LONGEST_READING:
        return f"{told} = {points}"
    return f"{told} → {sums} = {points}"


def too_many(words: Words, surplus: Mapping[str, int], deck: Edition) -> list[str]:
    return [
        words.plain("too-many", card=card(words, key), count=count, pack=deck.faces[key].copies)
        for key, count in surplus.items()
    ]


def edition(words: Words, key: str) -> str:
    return words.plain(f"edition-{key}") if words.has(f"edition-{key}") else key


def setup(words: Words, pad: Pad) -> str:
    sheet = pad.sheet
    parts = [
        words.plain("played-online") if pad.online else edition(words, sheet.edition),
        words.plain(f"method-{sheet.method}"),
        words.plain("to-target", target=sheet.target) if sheet.target else "",
    ]
    return " · ".join(filter(None, parts))


def day(at: int) -> str:
    return datetime.fromtimestamp(at / SECOND, UTC).date().isoformat()


def methods(words: Words, pad: Pad) -> list[Row]:
    def choice(method: Method) -> Button:
        label = words.plain(f"method-{method}")
        return tap(pad, PadVerb.METHOD, label, method, chosen=method is pad.sheet.method)

    return in_rows(map(choice, Method), 2)


def refusal_text(words: Words, refusal: Refusal | Problem, whose: str = "") -> str:
    if isinstance(refusal, Refusal):
        return toasts.said(words, refusal.answer)
    said = words.plain(f"problem-{refusal.code}", **refusal.values)
    return f"{short_name(whose)}: {said}" if whose else said
