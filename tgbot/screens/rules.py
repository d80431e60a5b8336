"""The rules in words, written from the switches so that they cannot disagree with the game."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from engine.rules import CATCH_PENALTY, CHALLENGE_PENALTY, Rules, Stacking
from tgbot.clock import SECOND
from tgbot.presets import presets
from tgbot.screens.screen import Button, Screen, in_rows, lines, paragraphs
from tgbot.screens.times import minutes_and_seconds
from tgbot.table.table import Pace, Table
from tgbot.taps import Tap, Verb
from tgbot.words import Words


def preset_name(words: Words, preset: str) -> str:
    return words.plain(f"preset-{preset}")


def preset_label(words: Words, preset: str) -> str:
    return words.plain(f"preset-{preset}-label")


def preset_blurb(words: Words, preset: str) -> Markup:
    return words.html(f"preset-{preset}-blurb")


def pace_name(words: Words, pace: Pace) -> str:
    return words.plain("pace-relaxed" if pace is Pace.RELAXED else "pace", count=pace.value)


def length_name(words: Words, rules: Rules, match: bool) -> str:
    return words.plain("length-match" if match else "length-round", target=rules.target)


def in_force(words: Words, table: Table) -> Screen:
    return Screen(_explain(words, table.preset, table.rules, table.pace, table.is_match))


def of_preset(words: Words, preset: str) -> Screen:
    """Where no table is open, with buttons for the other rule sets."""
    rules = presets()[preset]
    others = [
        Button(preset_label(words, other), str(Tap(Verb.READ_RULES, detail=other)))
        for other in presets()
        if other != preset
    ]
    text = _explain(words, preset, rules, Pace(rules.turn_seconds), rules.target > 0)
    return Screen(text, in_rows(others, 3))


def _explain(words: Words, preset: str, rules: Rules, pace: Pace, match: bool) -> Markup:
    values: dict[str, str | int] = {
        "deck": len(rules.deck()),
        "hand": rules.hand_size,
        "blank": rules.blank_points,
        "target": rules.target,
        "clock": minutes_and_seconds(rules.round_seconds * SECOND),
        "pace": pace_name(words, pace),
        "caught": CATCH_PENALTY,
        "lose": 4 + CHALLENGE_PENALTY,
    }
    sections: dict[str, Iterable[str]] = {
        "start": ["dealer", "deal", "opening"],
        "turn": _turn(rules),
        "cards": _cards(rules),
        "debts": _debts(rules),
        "end": _end(rules, match),
        "time": ["timeout", "away"],
    }
    body = [
        lines(
            words.html(f"rules-section-{section}"),
            *("• " + words.html(f"rule-{rule}", **values) for rule in said),
        )
        for section, said in sections.items()
    ]
    folded = Markup("<blockquote expandable>{}</blockquote>")
    return lines(
        words.html("rules-title", rules=preset_name(words, preset)),
        words.html("rules-goal"),
        folded.format(paragraphs(*body, words.html("rules-ours"))),
    )


def _turn(rules: Rules) -> Iterator[str]:
    yield "match"
    if rules.number_sets:
        yield "number-sets"
    yield "draw-must-play" if rules.must_play_drawn else "draw-may-play"
    yield "auto-uno" if rules.auto_uno else "uno"


def _cards(rules: Rules) -> Iterator[str]:
    yield from ("skip-reverse", "wild", "draw-cards")
    if rules.wild_sixes:
        yield "wild-six"
    if rules.reverse_fours or rules.reverse_sixes:
        yield "wild-reverse"
    if rules.blanks:
        yield "blank"
    if not rules.wild_on_draw_card:
        yield "no-wild-on-draw-card"


def _debts(rules: Rules) -> Iterator[str]:
    yield f"stacking-{rules.stacking}"
    if rules.stacking is not Stacking.NONE:
        yield "must-stack" if rules.must_stack else "may-stack"
    yield "challenge" if rules.challenge else "no-challenge"


def _end(rules: Rules, match: bool) -> Iterator[str]:
    yield "going-out"
    if rules.round_seconds:
        yield "round-clock"
    yield from ("stuck", f"scoring-{rules.scoring}", "points")
    if rules.blanks:
        yield "blank-points"
    yield "target" if match else "one-round"
