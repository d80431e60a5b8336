"""The lobby, and the dealer draw that takes its place."""

from functools import partial

from markupsafe import Markup

from engine.cards import read_card
from engine.rules import MIN_PLAYERS, PARTNERS_PLAYERS, Rules
from tgbot.screens import buttons, cards, house_rules
from tgbot.screens.rules import length_name, pace_name, preset_blurb, preset_label, preset_name
from tgbot.screens.screen import Button, Row, Screen, in_rows, lines, paragraphs, ticked
from tgbot.table.table import DealerDraw, Level, Pace, Phase, Player, Table, preset_key
from tgbot.taps import Verb
from tgbot.words import Words


def opening(words: Words, table: Table) -> Screen:
    if table.dealer_draw:
        return Screen(paragraphs(_setup(words, table), _dealer_draw(words, table.dealer_draw)))
    if table.phase is Phase.CLOSED:
        return Screen(words.html("lobby-closed"), [[buttons.play(words)]])

    hint = "lobby-ready" if len(table.present) >= MIN_PLAYERS else "lobby-waiting"
    text = paragraphs(
        lines(_setup(words, table), preset_blurb(words, table.preset)),
        lines(*(_player(words, table, player) for player in table.present)),
        _partners(words, table),
        words.html("lobby-solo" if table.solo else hint, host=table.host_name),
        words.html("lobby-busy") if table.busy else None,
    )
    keyboard = [
        buttons.row(words, table, Verb.JOIN, Verb.LEAVE),
        *_choices(words, table),
        buttons.row(words, table, Verb.HOUSE_RULES, Verb.ADD_COMPUTER),
        _computers(words, table),
        buttons.row(words, table, Verb.START, Verb.MORE),
    ]
    return Screen(text, keyboard)


def _player(words: Words, table: Table, player: Player) -> Markup:
    if player.computer:
        level = words.plain(f"level-{player.computer}")
        return words.html("lobby-computer", name=player.name, level=level)
    return words.html("lobby-host" if player.id == table.host else "lobby-player", name=player.name)


def _partners(words: Words, table: Table) -> Markup | None:
    names = [player.name for player in table.present]
    if not table.rules.partners or len(names) != PARTNERS_PLAYERS:
        return None
    return words.html(
        "lobby-partners", first=" & ".join(names[::2]), second=" & ".join(names[1::2])
    )


def _setup(words: Words, table: Table) -> Markup:
    setup = words.html(
        "lobby-setup",
        rules=preset_name(words, table.preset),
        pace=pace_name(words, table.pace),
        length=length_name(words, table.rules, table.is_match),
    )
    # A rule set that has no description of its own is told by how it differs from the box.
    usual = table.base_rules if preset_blurb(words, table.preset) else Rules()
    changes = house_rules.differences(words, table.rules, table.pace.applied_to(usual))
    return lines(setup, words.html("lobby-house-rules", rules=changes) if changes else None)


def _choice(table: Table, verb: Verb, label: str, detail: object, chosen: bool) -> Button:
    return buttons.tap(table, verb, ticked(label, chosen), str(detail))


def _computers(words: Words, table: Table) -> Row:
    levels = {player.computer for player in table.present if player.computer}
    choices = [
        _choice(table, Verb.LEVEL, words.plain(f"level-{level}"), level, level in levels)
        for level in Level
    ]
    return choices + buttons.row(words, table, Verb.DROP_COMPUTER) if levels else []


def _choices(words: Words, table: Table) -> list[Row]:
    choice = partial(_choice, table)
    rule_sets = [
        choice(Verb.PRESET, preset_label(words, name), preset_key(name), name == table.preset)
        for name in table.on_offer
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
    return [*in_rows(rule_sets, 3), *in_rows(paces, 3), lengths]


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
