"""The lobby, and the dealer draw that takes its place."""

from markupsafe import Markup

from engine.cards import read_card
from engine.rules import MIN_PLAYERS, PARTNERS_PLAYERS, Rules
from tgbot.chat.callback_data import GameAction, preset_key
from tgbot.chat.screens import buttons, cards
from tgbot.chat.screens.game import house_rules, rules
from tgbot.chat.screens.screen import Row, Screen, in_rows, lines, paragraphs, ticked
from tgbot.games.table import DealerDraw, Level, Pace, Phase, Player, Table
from tgbot.texts import Texts


def opening(texts: Texts, table: Table, busy: bool) -> Screen:
    if table.dealer_draw:
        return Screen(
            paragraphs(_setup(texts, table), _dealer_draw(texts, table, table.dealer_draw))
        )
    if table.phase is Phase.CLOSED:
        return Screen(texts.html("lobby-closed"), [[buttons.play(texts)]])

    hint = "lobby-ready" if len(table.present) >= MIN_PLAYERS else "lobby-waiting"
    text = paragraphs(
        lines(_setup(texts, table), _blurb(texts, table), _round_clock(texts, table.rules)),
        lines(*(_player(texts, table, player) for player in table.present)),
        _partners(texts, table),
        texts.html("lobby-solo" if table.solo else hint, host=table.host_name),
        texts.html("lobby-busy") if busy else None,
    )
    keyboard = [
        buttons.row(texts, table, GameAction.JOIN, GameAction.LEAVE),
        *_choices(texts, table),
        buttons.row(texts, table, GameAction.HOUSE_RULES, GameAction.ADD_COMPUTER),
        _computers(texts, table),
        buttons.row(texts, table, GameAction.START, GameAction.MORE),
    ]
    return Screen(text, keyboard)


def _player(texts: Texts, table: Table, player: Player) -> Markup:
    if player.computer:
        level = texts.plain(f"level-{player.computer}")
        return texts.html("lobby-computer", name=player.name, level=level)
    return texts.html("lobby-host" if player.id == table.host else "lobby-player", name=player.name)


def _partners(texts: Texts, table: Table) -> Markup | None:
    names = [player.name for player in table.present]
    if not table.rules.partners or len(names) != PARTNERS_PLAYERS:
        return None
    return texts.html(
        "lobby-partners", first=" & ".join(names[::2]), second=" & ".join(names[1::2])
    )


def _setup(texts: Texts, table: Table) -> Markup:
    setup = texts.html(
        "lobby-setup",
        rules=rules.preset_name(texts, table.preset),
        pace=rules.pace_name(texts, table.pace),
        length=rules.length_name(texts, table.rules, table.is_match),
    )
    # A rule set that has no description of its own is told by how it differs from the box.
    usual = table.base_rules if rules.preset_blurb(texts, table.preset) else Rules()
    changes = house_rules.differences(texts, table.rules, table.pace.applied_to(usual))
    return lines(setup, texts.html("lobby-house-rules", rules=changes) if changes else None)


def _blurb(texts: Texts, table: Table) -> Markup | None:
    """House rules could make it false."""
    unchanged = table.preset_rules == table.base_rules
    return rules.preset_blurb(texts, table.preset) if unchanged else None


def _round_clock(texts: Texts, in_force: Rules) -> Markup | None:
    if not in_force.round_seconds:
        return None
    minutes, seconds = divmod(in_force.round_seconds, 60)
    length = f"{minutes}:{seconds:02}" if seconds else minutes
    return texts.html("lobby-round-clock", minutes=length)


def _computers(texts: Texts, table: Table) -> Row:
    levels = {player.computer for player in table.present if player.computer}
    labels = {level: ticked(texts.plain(f"level-{level}"), level in levels) for level in Level}
    choices = [buttons.tap(table, GameAction.LEVEL, labels[level], level) for level in Level]
    return choices + buttons.row(texts, table, GameAction.DROP_COMPUTER) if levels else []


def _choices(texts: Texts, table: Table) -> list[Row]:
    rule_sets, paces, lengths = [], [], []
    for name in table.on_offer:
        label = ticked(rules.preset_label(texts, name), name == table.preset)
        rule_sets.append(buttons.tap(table, GameAction.PRESET, label, preset_key(name)))
    for pace in Pace:
        label = ticked(_pace_label(texts, pace), pace is table.pace)
        paces.append(buttons.tap(table, GameAction.PACE, label, str(pace.value)))
    for match in (False, True) if table.rules.target else (False,):
        label = ticked(rules.length_name(texts, table.rules, match), match == table.is_match)
        lengths.append(buttons.tap(table, GameAction.LENGTH, label, str(int(match))))
    return [*in_rows(rule_sets, 3), *in_rows(paces, 3), lengths]


def _pace_label(texts: Texts, pace: Pace) -> str:
    if pace is Pace.RELAXED:
        return texts.plain("button-relaxed")
    return texts.plain("button-seconds", count=pace.value)


def _dealer_draw(texts: Texts, table: Table, draw: DealerDraw) -> Markup:
    told = []
    for attempt, drawn in enumerate(draw.draws):
        told.append(texts.html("dealer-draw-again" if attempt else "dealer-draw"))
        for player, code in drawn:
            card = cards.short(texts, read_card(code))
            told.append(texts.html("dealer-drew", name=table.name_of(player), card=card))
    return lines(*told, texts.html("dealer-is", name=table.name_of(draw.dealer)))
