"""The rules in words, written from the switches so that they cannot disagree with the game."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from engine.rules import CATCH_PENALTY, CHALLENGE_PENALTY, Rules, Stacking
from tgbot.clock import SECOND, minutes_and_seconds
from tgbot.games.durations import HEAD_START
from tgbot.games.table import MIX, Pace, Table
from tgbot.people.names import short_name
from tgbot.texts import Texts

Sections = dict[Markup, list[Markup]]  # the rules under each heading


def preset_name(texts: Texts, preset: str) -> str:
    """An operator's or a group's own rule set has only the name that they gave it."""
    key = f"preset-{preset}"
    return (
        texts.plain(key) if texts.has(f"{key}-blurb") else short_name(preset.removeprefix(MIX), 20)
    )


def preset_label(texts: Texts, preset: str) -> str:
    built_in = texts.has(f"preset-{preset}-blurb")
    return texts.plain(f"preset-{preset}-label") if built_in else preset_name(texts, preset)


def preset_blurb(texts: Texts, preset: str) -> Markup | None:
    return texts.html(key) if texts.has(key := f"preset-{preset}-blurb") else None


def pace_name(texts: Texts, pace: Pace) -> str:
    key = {Pace.RELAXED: "pace-relaxed", Pace.UNTIMED: "pace-untimed"}.get(pace, "pace")
    return texts.plain(key, count=pace.value)


def length_name(texts: Texts, rules: Rules, match: bool) -> str:
    return texts.plain("length-match" if match else "length-round", target=rules.target)


def paces(texts: Texts, table: Table) -> dict[Pace, str]:
    """The paces that this table may choose, each with a short label."""
    keys = dict.fromkeys((Pace.FAST, Pace.BRISK, Pace.STEADY), "button-seconds")
    keys |= {Pace.UNTIMED: "button-untimed"} if table.solo else {Pace.RELAXED: "button-relaxed"}
    return {pace: texts.plain(key, count=pace.value) for pace, key in keys.items()}


def in_force(texts: Texts, table: Table) -> Sections:
    return explain(
        texts, table.rules, table.pace, table.is_match, table.stand_in, bool(table.quiet)
    )


def explain(
    texts: Texts, rules: Rules, pace: Pace, match: bool, stand_in: bool, quiet: bool
) -> Sections:
    extras = ["stand-in"] * stand_in + ["quiet"] * quiet
    values: dict[str, str | int] = {
        "deck": len(rules.deck()),
        "hand": rules.hand_size,
        "blank": rules.blank_points,
        "target": rules.target,
        "clock": minutes_and_seconds(rules.round_seconds * SECOND),
        "pace": pace_name(texts, pace),
        "caught": CATCH_PENALTY,
        "headstart": HEAD_START // SECOND,
        "lose": 4 + CHALLENGE_PENALTY,
    }
    sections: dict[str, Iterable[str]] = {
        "start": ["dealer", "deal", "opening"],
        "turn": _turn(rules),
        "cards": _cards(rules),
        "debts": _debts(rules),
        "end": _end(rules, match),
        "time": ["untimed"] if pace is Pace.UNTIMED else ["timeout", "away", *extras],
    }
    return {
        texts.html(f"rules-section-{section}"): [
            texts.html(f"rule-{each}", **values) for each in said
        ]
        for section, said in sections.items()
    }


def _on(rules: Rules, *switches: str) -> Iterator[str]:
    """The text of each of these switches that is on is named after it."""
    return (switch.replace("_", "-") for switch in switches if getattr(rules, switch))


def _turn(rules: Rules) -> Iterator[str]:
    yield "match"
    yield from _on(rules, "number_sets", "action_sets")
    if rules.number_sets and not rules.action_sets:
        yield "actions-singly"
    yield "must-play" if rules.must_play else "may-draw"
    yield "draw-until-playable" if rules.draw_until_playable else "draw-one"
    yield "must-play-drawn" if rules.must_play_drawn else "may-play-drawn"
    yield from _on(rules, "jump_in")
    yield "auto-uno" if rules.auto_uno else "uno"


def _cards(rules: Rules) -> Iterator[str]:
    yield from ("skip-reverse", "wild", "draw-cards")
    yield from _on(rules, "wild_sixes")
    if rules.reverse_fours or rules.reverse_sixes:
        yield "wild-reverse"
    yield from _on(rules, "blanks")
    if not rules.wild_on_draw_card:
        yield "no-wild-on-draw-card"
    yield from _on(rules, "seven_o")


def _debts(rules: Rules) -> Iterator[str]:
    yield f"stacking-{rules.stacking}"
    stacks = rules.stacking is not Stacking.NONE
    if stacks:
        yield "must-stack" if rules.must_stack else "may-stack"
    if rules.wild_fours:
        yield "challenge" if rules.challenge else "no-challenge"
    if rules.wild_fours and rules.challenge and stacks:
        yield "challenge-and-stacking"


def _end(rules: Rules, match: bool) -> Iterator[str]:
    yield "going-out"
    yield from _on(rules, "number_finish", "partners", "play_on", "round_seconds")
    yield "stuck"
    if rules.partners or rules.play_on:
        yield "lowest-pair" if rules.partners else "first-out-stands"
    yield f"{'partners' if rules.partners else 'scoring'}-{rules.scoring}"
    yield "points"
    if rules.blanks:
        yield "blank-points"
    yield f"target-{rules.scoring}" if match else "one-round"
