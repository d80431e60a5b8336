"""The lobby, and the dealer draw that takes its place."""

from markupsafe import Markup

from engine.cards import read_card
from engine.rules import MIN_PLAYERS
from tgbot.presets import presets
from tgbot.screens import buttons, cards
from tgbot.screens.rules import length_name, pace_name, preset_blurb, preset_label, preset_name
from tgbot.screens.screen import Button, Row, Screen, in_rows, lines, paragraphs
from tgbot.table.table import DealerDraw, Pace, Phase, Table
from tgbot.taps import Verb
from tgbot.words import Words


def opening(words: Words, table: Table) -> Screen:
    if table.dealer_draw:
        return Screen(paragraphs(_setup(words, table), _dealer_draw(words, table.dealer_draw)))
    if table.phase is Phase.CLOSED:
        return Screen(words.html("lobby-closed"), [[buttons.play(words)]])

    names = [
        words.html("lobby-host" if player.id == table.host else "lobby-player", name=player.name)
        for player in table.present
    ]
    hint = "lobby-ready" if len(names) >= MIN_PLAYERS else "lobby-waiting"
    text = paragraphs(
        lines(_setup(words, table), preset_blurb(words, table.preset)),
        lines(*names),
        words.html(hint, host=table.host_name),
    )
    keyboard = [
        buttons.row(words, table, Verb.JOIN, Verb.LEAVE),
        *_choices(words, table),
        buttons.row(words, table, Verb.START, Verb.MORE),
    ]
    return Screen(text, keyboard)


def _setup(words: Words, table: Table) -> Markup:
    return words.html(
        "lobby-setup",
        rules=preset_name(words, table.preset),
        pace=pace_name(words, table.pace),
        length=length_name(words, table.rules, table.is_match),
    )


def _choices(words: Words, table: Table) -> list[Row]:
    def choice(verb: Verb, label: str, detail: object, chosen: bool) -> Button:
        return buttons.tap(table, verb, f"✓ {label}" if chosen else label, str(detail))

    rule_sets = [
        choice(Verb.PRESET, preset_label(words, name), name, name == table.preset)
        for name in presets()
    ]
    paces = [
        choice(Verb.PACE, _pace_label(words, pace), pace.value, pace is table.pace) for pace in Pace
    ]
    lengths = [
        choice(
            Verb.LENGTH, length_name(words, table.rules, match), int(match), match == table.is_match
        )
        for match in ((False, True) if table.rules.target else (False,))
    ]
    return [*in_rows(rule_sets, 3), paces, lengths]


def _pace_label(words: Words, pace: Pace) -> str:
    if pace is Pace.RELAXED:
        return words.plain("button-relaxed")
    return words.plain("button-seconds", count=pace.value)


def _dealer_draw(words: Words, draw: DealerDraw) -> Markup:
    told = []
    for attempt, drawn in enumerate(draw.draws):
        told.append(words.html("dealer-draw-again" if attempt else "dealer-draw"))
        for name, code in drawn:
            told.append(
                words.html("dealer-drew", name=name, card=cards.short(words, read_card(code)))
            )
    return lines(*told, words.html("dealer-is", name=draw.dealer))
