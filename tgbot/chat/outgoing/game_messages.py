"""Which messages a game wants in its chats, as it stands.

A slot's name is its identity: a new name is a new message at the bottom of the chat, and a
name that is no longer listed has its message deleted.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace

from tgbot.chat.display.game import GameDisplay, Place, Subject
from tgbot.chat.outgoing.messages import Draw, MessageSpec
from tgbot.chat.screens.game import board, lobby, notes, notices, panel, result, roll_call
from tgbot.chat.screens.screen import Screen
from tgbot.games.game import Game
from tgbot.games.table import Closing, Notice, Phase, Table, Timer
from tgbot.people import preferences
from tgbot.store.database import Tx
from tgbot.store.slot import Address, Urgency

Named = Iterator[tuple[str, MessageSpec]]

BOARD, NOTICE = "board:", "notice:"
_MENTIONS_AT_ONCE = 5  # Telegram is reported to notify no more than this of one message
_SETTLED = -1  # the revision of a message that will not change again
_IN_APP = -2  # that of the board while everyone is in the app


def wanted_by(tx: Tx, game: Game, display: GameDisplay) -> dict[str, MessageSpec]:
    table = game.table
    wanted = dict(_notes(table, display))  # first, so that what has buttons is posted below
    if table.in_group:
        wanted.update(_between_rounds(table, display))
        wanted.update(_calls(table))
        wanted.update(_board(game, display))
        if table.phase is Phase.PLAYING:
            wanted.update(_notices(tx, game, display))
    wanted.update(_panels(game, display))
    wanted.update(_warnings(table, display))
    wanted.update(_questions(table))
    if prefix := _prompt(game, display):
        for name in [name for name in wanted if name.startswith(prefix)]:
            wanted[name] = replace(wanted[name], urgency=Urgency.PROMPT, prompt=table.prompt_number)
    return wanted


def _timed(screen: Callable[..., Screen], *about: object) -> Draw:
    return lambda texts, now: screen(texts, *about, now)


def _untimed(screen: Callable[..., Screen], *about: object) -> Draw:
    return lambda texts, _: screen(texts, *about)


def _group(table: Table) -> Address:
    return Address(table.venue.chat_id, table.venue.thread_id)


def _notice(table: Table, draw: Draw, in_private_to: int | None = None) -> MessageSpec:
    to = Address(in_private_to) if in_private_to else _group(table)
    return MessageSpec(to, _SETTLED, Urgency.NOTICE, draw, group=table.venue.chat_id)


def _between_rounds(table: Table, display: GameDisplay) -> Named:
    """The lobby, which becomes the dealer draw, the last result, and the closing message."""
    gathering, closed = table.phase is Phase.LOBBY, table.phase is Phase.CLOSED
    opening = MessageSpec(
        _group(table),
        table.revision if gathering else _SETTLED,
        Urgency.REPLY if gathering else Urgency.NOTICE,
        _untimed(lobby.opening, table, display.busy),
        keep=not gathering,
        last=closed,
        replaces="opening:",
    )
    yield f"opening:{display.lobby_generation}", opening
    if table.result:
        has_buttons = table.after_round and not display.waits_in_app(table)
        round_end = MessageSpec(
            _group(table),
            table.revision if has_buttons else _SETTLED,
            Urgency.NOTICE if has_buttons else Urgency.REPLY,
            _untimed(result.round_end, table, has_buttons),
            keep=not has_buttons,
            last=closed,
            replaces="result:",
        )
        yield f"result:{display.result_generation}", round_end
    if table.dealer_draw and (table.ended_by or table.closing not in (None, Closing.OVER)):
        closing = _notice(table, _untimed(result.closed, table))
        yield f"{BOARD}{display.board_generation}", replace(closing, last=True)


def _calls(table: Table) -> Named:
    if not (call := table.call):
        return
    people = list(call.people)
    for start in range(0, len(people), _MENTIONS_AT_ONCE):
        some = people[start : start + _MENTIONS_AT_ONCE]
        if not call.here.issuperset(some) or table.after_round:
            spec = _notice(table, _untimed(roll_call.call, table, some))
            revision = table.revision if table.after_round else _SETTLED
            yield f"call:{call.serial}:{start}", replace(spec, revision=revision)


def _board(game: Game, display: GameDisplay) -> Named:
    table = game.table
    if display.waits_in_app(table) or (table.phase is Phase.PLAYING and table.everyone_in_app):
        revision, draw = _IN_APP, _untimed(board.in_app, table)
    elif seen := game.seen_by(None):
        revision, draw = table.revision, _timed(board.board, table, seen)
    else:
        return
    spec = MessageSpec(_group(table), revision, Urgency.BOARD, draw, replaces=BOARD)
    yield f"{BOARD}{display.board_generation}", spec


def _notices(tx: Tx, game: Game, display: GameDisplay) -> Named:
    table = game.table
    if (notice := display.notice(table)) and (user_id := game.mover.user_id):
        name = f"{table.turn_number}:{notice}"
        seen = game.seen_by(None)
        in_app = user_id in table.in_app
        spec = _notice(table, _timed(notices.to_mover, table, seen, notice))
        yield f"{NOTICE}{name}", replace(spec, frozen=in_app)
        with preferences.person(tx, user_id) as person:
            # A hand that is in private is itself posted again.
            if person.wants_messages and not display.in_private(user_id):
                draw = _timed(notices.in_private, table, seen, notice)
                yield f"message:{name}", replace(_notice(table, draw, user_id), frozen=in_app)


def _notes(table: Table, display: GameDisplay) -> Named:
    for note in display.notes:
        to = note.user_id if note.in_private else None
        spec = _notice(table, _untimed(notes.note, table, note), to)
        yield f"note:{note.serial}", replace(spec, keep=True, last=table.phase is Phase.CLOSED)


def _panels(game: Game, display: GameDisplay) -> Named:
    table = game.table
    for user_id, own in display.panels.items():
        if own.place is Place.INVITED:
            continue
        seen, in_group = game.seen_by(user_id), own.place is Place.GROUP
        can_act = seen and (seen.jump or (seen.choices and not table.racing))
        if can_act or own.resent_at_revision == table.revision:
            urgency = Urgency.TAPPED
        elif table.in_group:
            urgency = Urgency.BACKGROUND
        else:  # it does the board's job
            urgency = Urgency.TAPPED if table.racing or not seen else Urgency.BOARD
        has_result = display.has_note(user_id, Subject.RESULT) and not in_group
        spec = MessageSpec(
            replace(_group(table), receiver_id=user_id) if in_group else Address(user_id),
            table.revision + own.resends,
            urgency,
            _timed(panel.panel, table, seen, user_id, own, has_result, display.busy),
            message_id=own.number if in_group else None,
            group=table.venue.chat_id,
            frozen=user_id in table.in_app,
        )
        yield f"panel:{user_id}:{own.place}:{own.number}", spec


def _warnings(table: Table, display: GameDisplay) -> Named:
    running = table.phase is Phase.PLAYING and not table.paused
    if running and table.has(Timer.ROUND) and not table.has(Timer.WARNING):
        name = f"warning:{table.deal_count}"
        if table.in_group:
            spec = _notice(table, _timed(notices.warning, table, False))
            yield name, replace(spec, frozen=table.everyone_in_app)
        for reader in display.private_readers(table):
            yield f"{name}:{reader}", _notice(table, _timed(notices.warning, table, True), reader)


def _questions(table: Table) -> Named:
    for asker, question in table.open_questions.items():
        in_private = question.in_private or not table.in_group
        draw = _untimed(notices.question, table, asker, in_private)
        to = (asker or table.settings_chat) if in_private else None
        spec = replace(_notice(table, draw, to), revision=table.deal_count)  # its buttons' token
        name = f"question:{question.about}:{question.serial}"
        yield name, replace(spec, frozen=asker in table.in_app)


def _prompt(game: Game, display: GameDisplay) -> str | None:
    """The name prefix of the message that the clocks are waiting for."""
    table = game.table
    waiting = Timer.RACE_SHOWN in table.timers or Timer.PROMPT in table.timers
    if not waiting or display.opening_prompt == table.prompt_number:
        return None
    if Timer.RACE_SHOWN in table.timers:
        if table.in_group:
            return BOARD
        exposed = game.state.exposed
        racer = None if exposed is None else table.at(exposed).user_id
        in_chat = display.has_panel(racer) and racer not in table.in_app
        return f"panel:{racer}:" if in_chat else "panel:"
    has_panel = display.has_panel(game.mover.user_id)
    if table.in_group and display.notice(table) is Notice.YOUR_TURN:
        mentioned_now = display.mentioned == (table.turn_token, table.prompt_number)
        if mentioned_now or not has_panel or not table.holds:
            return NOTICE
    return f"panel:{game.mover.user_id}:" if has_panel else BOARD
