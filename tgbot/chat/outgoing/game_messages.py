"""Which messages a game wants in its chats, as it stands.

A slot's name is its identity: a new name is a new message at the bottom of the chat, and a
name that is no longer listed has its message deleted.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace

from tgbot.chat.display.game import GameDisplay, Page, Place
from tgbot.chat.outgoing.messages import Draw, MessageSpec
from tgbot.chat.screens.game import board, lobby, notices, panel, result
from tgbot.chat.screens.screen import Screen
from tgbot.games.game import Game
from tgbot.games.table import Closing, Notice, Phase, Table, Timer
from tgbot.people import preferences
from tgbot.store.database import Tx
from tgbot.store.slot import Address, Urgency

Named = Iterator[tuple[str, MessageSpec]]

BOARD = "board:"
_SETTLED = -1  # the revision of a message that will not change again


def wanted_by(tx: Tx, game: Game, display: GameDisplay) -> dict[str, MessageSpec]:
    table = game.table
    wanted: dict[str, MessageSpec] = {}
    if table.venue.chat_id:
        chat = Address(table.venue.chat_id, table.venue.thread_id)
        wanted.update(_between_rounds(table, display, chat))
        if table.phase is Phase.PLAYING:
            wanted.update(_round(tx, game, display, chat))
        if table.question and Timer.QUESTION in table.timers:
            name = f"question:{table.question.about}:{table.question.serial}"
            wanted[name] = _notice(chat, lambda texts, _: notices.question(texts, table))
    wanted.update(_panels(game, display))
    if prefix := _prompt(game, display):
        for name in [name for name in wanted if name.startswith(prefix)]:
            wanted[name] = replace(wanted[name], urgency=Urgency.PROMPT, prompt=table.prompt_number)
    return wanted


def _screen(screen: Callable[..., Screen], *about: object) -> Draw:
    return lambda texts, now: screen(texts, *about, now)


def _notice(chat: Address, draw: Draw) -> MessageSpec:
    return MessageSpec(chat, _SETTLED, Urgency.NOTICE, draw)


def _between_rounds(table: Table, display: GameDisplay, chat: Address) -> Named:
    """The lobby, which becomes the dealer draw, the last result, and the closing message."""
    gathering, closed = table.phase is Phase.LOBBY, table.phase is Phase.CLOSED
    opening = MessageSpec(
        chat,
        table.revision if gathering else _SETTLED,
        Urgency.REPLY if gathering else Urgency.NOTICE,
        lambda texts, _: lobby.opening(texts, table, display.busy),
        keep=not gathering,
        last=closed,
        replaces="opening:",
    )
    yield f"opening:{display.lobby_generation}", opening
    if table.result:
        current = table.phase in (Phase.BETWEEN_ROUNDS, Phase.FINISHED)
        round_end = MessageSpec(
            chat,
            table.revision if current else _SETTLED,
            Urgency.NOTICE if current else Urgency.REPLY,
            lambda texts, _: result.round_end(texts, table),
            keep=not current,
            last=closed,
            replaces="result:",
        )
        yield f"result:{display.result_generation}", round_end
    if table.deal_count and table.closing not in (None, Closing.OVER):
        closing = _notice(chat, lambda texts, _: result.closed(texts, table))
        yield f"{BOARD}{display.board_generation}", replace(closing, last=True)


def _round(tx: Tx, game: Game, display: GameDisplay, chat: Address) -> Named:
    table, seen, notice = game.table, game.seen_by(None), display.notice(game.table)
    assert seen
    if table.in_group:  # in a solo game, the panel does the board's job
        draw = _screen(board.board, table, seen)
        spec = MessageSpec(chat, table.revision, Urgency.BOARD, draw, replaces=BOARD)
        yield f"{BOARD}{display.board_generation}", spec
    if table.has(Timer.ROUND) and not table.has(Timer.WARNING) and not table.paused:
        yield f"warning:{table.deal_count}", _notice(chat, _screen(notices.warning, table))
    if notice and (user_id := game.mover.user_id):
        name = f"{table.turn_number}:{notice}"
        yield f"notice:{name}", _notice(chat, _screen(notices.to_mover, table, seen, notice))
        with preferences.person(tx, user_id) as person:
            if person.wants_messages and table.in_group:
                draw = _screen(notices.in_private, table, seen, notice)
                yield f"message:{name}", _notice(Address(user_id), draw)


def _panels(game: Game, display: GameDisplay) -> Named:
    table, venue = game.table, game.table.venue
    for user_id, own in display.panels.items():
        idle = table.solo and own.page is Page.HAND and table.phase is not Phase.PLAYING
        if own.place is Place.INVITED or idle:
            continue
        seen, in_group = game.seen_by(user_id), own.place is Place.GROUP
        can_act = seen and (seen.jump or (seen.choices and not table.racing))
        watched = table.solo or can_act or own.resent_at_revision == table.revision
        spec = MessageSpec(
            Address(venue.chat_id, venue.thread_id, user_id) if in_group else Address(user_id),
            table.revision + own.resends,
            Urgency.TAPPED if watched else Urgency.BACKGROUND,
            _screen(panel.panel, table, seen, user_id, own),
            message_id=own.number if in_group else None,
            language=own.language,
        )
        yield f"panel:{user_id}:{own.place}:{own.number}", spec


def _prompt(game: Game, display: GameDisplay) -> str | None:
    """The name prefix of the message that the clocks are waiting for."""
    table = game.table
    waiting = Timer.RACE_SHOWN in table.timers or Timer.PROMPT in table.timers
    if not waiting or display.opening_prompt == table.prompt_number:
        return None
    if Timer.RACE_SHOWN in table.timers:
        return BOARD if table.in_group else "panel:"
    has_panel = display.has_panel(game.mover.user_id)
    if display.notice(table) is Notice.YOUR_TURN:
        mentioned_now = display.mentioned == (table.turn_token, table.prompt_number)
        if mentioned_now or not has_panel or not table.holds:
            return "notice:"
    return f"panel:{game.mover.user_id}:" if has_panel else BOARD
