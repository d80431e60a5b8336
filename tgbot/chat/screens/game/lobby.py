"""The lobby, and the dealer draw that takes its place."""

from markupsafe import Markup

from engine.cards import read_card
from engine.rules import MIN_PLAYERS, PARTNERS_PLAYERS, Rules
from tgbot.chat.callback_data import GameAction
from tgbot.chat.screens import buttons
from tgbot.chat.screens.game import result
from tgbot.chat.screens.screen import Row, Screen, lines, paragraphs
from tgbot.clock import SECOND, minutes_and_seconds
from tgbot.games.table import Phase, Player, Table
from tgbot.phrases import cards, rules, switches
from tgbot.texts import Texts


def opening(texts: Texts, table: Table, busy: bool) -> Screen:
    """A group's lobby, and what becomes of it."""
    if table.dealer_draw:
        return Screen(dealer_draw(texts, table))
    if table.phase is Phase.CLOSED:
        closed = Screen(texts.html("lobby-closed"), [[buttons.play(texts)]])
        return result.closed(texts, table) if table.ended_by else closed
    hint = texts.html("lobby-ready" if _is_enough(table) else "lobby-waiting", host=table.host_name)
    leave = buttons.tap(table, GameAction.ASK_LEAVE, texts.plain("button-leave"))
    keyboard = [
        buttons.open_table(texts, table),
        [leave, buttons.tell_me(texts, wanted=True)],
        buttons.row(texts, table, GameAction.SETUP, GameAction.ADD_COMPUTER),
        buttons.row(texts, table, GameAction.JOIN, GameAction.START),
    ]
    return Screen(_text(texts, table, hint, busy), keyboard)


def in_private(texts: Texts, table: Table, user_id: int, busy: bool) -> tuple[Markup, list[Row]]:
    """The lobby of a table that has no group."""
    more, invite = buttons.row(texts, table, GameAction.MORE), buttons.invite(texts, table)
    is_host, link = table.is_host(user_id), None
    if table.for_friends:
        key = "lobby-link" if table.link_open else "lobby-link-closed"
        link = texts.html(key, link=buttons.join_link(texts, table.id))
    if not is_host:
        hint = texts.html("lobby-guest", host=table.host_name)
    else:
        hint = texts.html("lobby-host-starts" if _is_enough(table) else "lobby-invite")
    start = buttons.row(texts, table, GameAction.START)
    choices = buttons.row(texts, table, GameAction.SETUP, GameAction.ADD_COMPUTER)
    keyboard: list[Row] = [invite, start, choices, more] if is_host else [invite, [*start, *more]]
    return _text(texts, table, paragraphs(hint, link), busy), keyboard


def _is_enough(table: Table) -> bool:
    return len(table.present) >= MIN_PLAYERS


def _text(texts: Texts, table: Table, hint: Markup, busy: bool) -> Markup:
    return paragraphs(
        summary(texts, table),
        lines(*(_player(texts, table, player) for player in table.present)),
        _partners(texts, table),
        hint,
        texts.html("lobby-busy") if busy else None,
    )


def summary(texts: Texts, table: Table) -> Markup:
    return lines(_setup(texts, table), _blurb(texts, table), _round_clock(texts, table.rules))


def dealer_draw(texts: Texts, table: Table) -> Markup:
    assert table.dealer_draw
    told = []
    for attempt, drawn in enumerate(table.dealer_draw.draws):
        told.append(texts.html("dealer-draw-again" if attempt else "dealer-draw"))
        for player, code in drawn:
            card = cards.name(texts, read_card(code))
            told.append(texts.html("dealer-drew", name=table.name_of(player), card=card))
    dealer = texts.html("dealer-is", name=table.name_of(table.dealer_draw.dealer))
    return paragraphs(_setup(texts, table), lines(*told, dealer))


def _player(texts: Texts, table: Table, player: Player) -> Markup:
    if player.computer:
        level = texts.plain(f"level-{player.computer}")
        return texts.html("lobby-computer", name=player.name, level=level)
    return texts.html("lobby-host" if player.id == table.host else "lobby-player", name=player.name)


def _partners(texts: Texts, table: Table) -> Markup | None:
    names = [player.name for player in table.present]
    if not table.rules.partners:
        return None
    if len(names) != PARTNERS_PLAYERS:
        return texts.html("refusal-partners-need-four", n1=len(names))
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
    changes = switches.changes(texts, table)
    return lines(setup, texts.html("lobby-house-rules", rules=changes) if changes else None)


def _blurb(texts: Texts, table: Table) -> Markup | None:
    """House rules could make it false."""
    return None if table.has_house_rules else rules.preset_blurb(texts, table.preset)


def _round_clock(texts: Texts, in_force: Rules) -> Markup | None:
    if not in_force.round_seconds:
        return None
    length = minutes_and_seconds(in_force.round_seconds * SECOND).removesuffix(":00")
    return texts.html("lobby-round-clock", minutes=length)
