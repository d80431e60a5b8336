"""The rules in words, written from the switches so that they cannot disagree with the game."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from engine.cards import Card, Cards, Naming, in_order
from engine.rules import CATCH_PENALTY, CHALLENGE_PENALTY, Rules, Stacking
from tgbot.clock import SECOND, minutes_and_seconds
from tgbot.games.durations import HEAD_START
from tgbot.games.table import MIX, Pace, Table
from tgbot.people.names import short_name
from tgbot.phrases.cards import face_name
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
        "values": _values(texts, rules),
        "bluffs": " / ".join(face_name(texts, card) for card in faces_in(rules) if card.bluffable),
        "mercy": rules.box.mercy,
        "knockout": rules.box.knockout,
        "target": rules.target,
        "clock": minutes_and_seconds(rules.round_seconds * SECOND),
        "pace": pace_name(texts, pace),
        "caught": CATCH_PENALTY,
        "headstart": HEAD_START // SECOND,
        "more": CHALLENGE_PENALTY,
    }
    sections: dict[str, Iterable[str]] = {
        "start": ["dealer", "deal", "opening-number" if rules.box.opens_on_numbers else "opening"],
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


def about_card(texts: Texts, card: Card) -> list[Markup]:
    return [texts.html(f"rule-{rule}") for rule in _rules_for(card)]


def _rules_for(card: Card) -> list[str]:
    applies = {
        "skip-reverse": card.skips or (card.reverses and not card.draws),
        "wild": card.names is Naming.COLOR,
        "draw-cards": card.draws,
        "wild-reverse": card.reverses and card.draws,
        "skip-all": card.skips_all,
        "discard-all": card.sheds,
        "roulette": card.hunts and not card.names,
        "flip": card.flips,
        "draw-color": card.hunts and card.names,
        "swap-wilds": card.swaps,
        "shuffle-wilds": card.shuffles,
        "blanks": card.names is Naming.NUMBER,
    }
    return [rule for rule, holds in applies.items() if holds]


def _cards(rules: Rules) -> Iterator[str]:
    """One line for each effect that the deck has, on either side."""
    yield from dict.fromkeys(rule for card in faces_in(rules) for rule in _rules_for(card))
    if rules.box.reverse_hits_self:
        yield "reverse-hits-self"
    if rules.box.other_side:
        yield "backs"
    if not rules.wild_on_draw_card:
        yield "no-wild-on-draw-card"
    yield from _on(rules, "seven_o")


def faces_in(rules: Rules) -> Cards:
    """One card for each face, whatever its colour or side."""
    both_sides = in_order(side.front for card in rules.deck() for side in (card, card.turned))
    return tuple({card.face: card for card in both_sides}.values())


def _values(texts: Texts, rules: Rules) -> str:
    """Skip, Reverse, +2: 20 · Wild, Wild +4: 50"""
    by_points: dict[int, list[str]] = {}
    for card in faces_in(rules):
        if card.number is None:
            by_points.setdefault(rules.points(card), []).append(face_name(texts, card))
    return " · ".join(f"{', '.join(by_points[points])}: {points}" for points in sorted(by_points))


def _debts(rules: Rules) -> Iterator[str]:
    yield f"stacking-{rules.stacking}"
    stacks = rules.stacking is not Stacking.NONE
    if stacks:
        yield "must-stack" if rules.must_stack else "may-stack"
    bluffs = any(card.bluffable for card in faces_in(rules))
    if bluffs:
        yield "challenge" if rules.challenge else "no-challenge"
    if bluffs and rules.challenge and stacks:
        yield "challenge-and-stacking"


def _end(rules: Rules, match: bool) -> Iterator[str]:
    yield "going-out"
    if rules.box.mercy:
        yield "mercy"
    yield from _on(rules, "number_finish", "partners", "play_on", "round_seconds")
    yield "stuck"
    if rules.partners or rules.play_on:
        yield "lowest-pair" if rules.partners else "first-out-stands"
    yield f"{'partners' if rules.partners else 'scoring'}-{rules.scoring}"
    yield "points"
    if rules.box.other_side:
        yield "points-side"
    yield f"target-{rules.scoring}" if match else "one-round"
