"""The rules in words, written from the switches so that they cannot disagree with the game."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from engine.rules import CATCH_PENALTY, CHALLENGE_PENALTY, Rules, Stacking
from tgbot.chat.callback_data import CallbackData, GameAction
from tgbot.chat.screens.countdown import minutes_and_seconds
from tgbot.chat.screens.game.names import heading
from tgbot.chat.screens.screen import Button, Screen, in_rows, lines, paragraphs
from tgbot.clock import SECOND
from tgbot.games.durations import HEAD_START
from tgbot.games.presets import GameSetup
from tgbot.games.table import MIX, Pace, Table
from tgbot.people.names import short_name
from tgbot.people.preferences import Chat
from tgbot.texts import Texts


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


def in_force(texts: Texts, table: Table, private: bool) -> Screen:
    extras = _extras(table.stand_in, bool(table.quiet))
    text = _explain(texts, table.preset, table.rules, table.pace, table.is_match, extras)
    return Screen(lines(heading(texts, table) if private else None, text))


def of_preset(texts: Texts, setup: GameSetup, preset: str, solo: bool) -> Screen:
    """Where no table is open, with buttons for the other rule sets."""
    return of_next_table(texts, setup, Chat(preset=preset), solo)


def of_next_table(texts: Texts, setup: GameSetup, chat: Chat, solo: bool) -> Screen:
    """What a table opened now would start with."""
    preset, rules, pace = setup.last_choices(chat, solo)
    others = [
        Button(preset_label(texts, other), str(CallbackData(GameAction.READ_RULES, detail=other)))
        for other in setup.presets
        if other != preset
    ]
    extras = _extras(chat.stand_in, bool(chat.quiet) and pace is Pace.RELAXED)
    match = chat.match and rules.target > 0
    text = _explain(texts, preset, pace.applied_to(rules), pace, match, extras)
    return Screen(text, in_rows(others, 3))


def _extras(stand_in: bool, quiet: bool) -> list[str]:
    return ["stand-in"] * stand_in + ["quiet"] * quiet


def _explain(
    texts: Texts, preset: str, rules: Rules, pace: Pace, match: bool, extras: Iterable[str] = ()
) -> Markup:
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
    body = [
        lines(
            texts.html(f"rules-section-{section}"),
            *("• " + texts.html(f"rule-{rule}", **values) for rule in said),
        )
        for section, said in sections.items()
    ]
    folded = Markup("<blockquote expandable>{}</blockquote>")
    return lines(
        texts.html("rules-title", rules=preset_name(texts, preset)),
        texts.html("rules-goal"),
        folded.format(paragraphs(*body, texts.html("rules-ours"))),
    )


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
