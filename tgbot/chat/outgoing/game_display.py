"""Keeping a game's display, and so its slots, in step with the game."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from pydantic import ValidationError

from tgbot.chat.display.game import GameDisplay, Page, Panel, Place, Subject
from tgbot.chat.outgoing import game_messages, messages
from tgbot.chat.screens.scorepad import files
from tgbot.games import durations
from tgbot.games.game import Game, GameEvent, Happening
from tgbot.games.storage import GAMES
from tgbot.games.table import Closing, Notice, Pace, Phase, Table
from tgbot.store import slots, timestamps
from tgbot.store.database import Tx
from tgbot.store.models import Kind
from tgbot.store.slot import Address, Urgency

_BURIED_UNDER = 8  # messages, which is about a phone's screen
_PARTINGS = {
    Happening.LEFT: Subject.LEFT,
    Happening.REMOVED: Subject.REMOVED,
    Happening.FOUND_ABSENT: Subject.ABSENT,
}


def load(tx: Tx, game_id: int) -> GameDisplay:
    """If it cannot be read, the game's messages are simply posted afresh."""
    with suppress(ValidationError):
        return GameDisplay.model_validate_json(GAMES.display(tx, game_id) or "{}")
    return GameDisplay()


@contextmanager
def editing(tx: Tx, game: Game, just_closed: bool = False) -> Iterator[GameDisplay]:
    """Save the display and its slots afterwards. The game must not be saved meanwhile."""
    display = load(tx, game.table.id)
    before = display.model_dump_json()
    yield display
    if (after := display.model_dump_json()) != before:
        GAMES.update(tx, game.table.id, display=after)
    # A closed game's messages are sent one last time, however often it is saved after that.
    if (
        just_closed
        or game.table.phase is not Phase.CLOSED
        or slots.live(tx, Kind.GAME, game.table.id)
    ):
        messages.want(tx, Kind.GAME, game.table.id, game_messages.wanted_by(tx, game, display))


def follow(tx: Tx, game: Game, events: list[GameEvent]) -> None:
    table = game.table
    with editing(tx, game, just_closed=GameEvent(Happening.CLOSED) in events) as display:
        for player in [] if table.in_group else table.people:
            if player.user_id and player.user_id not in display.panels:
                display.open_panel(table, player.user_id, Panel(place=Place.PRIVATE))
        for event in events:
            _follow_seating(table, display, event.what, event.user_id or 0)
            _follow_play(tx, game, display, event.what, event.user_id or 0)
        for note in display.notes:
            if note.subject is Subject.REMOVED and note.user_id not in table.barred:
                display.settle_notes(Subject.REMOVED, user_id=note.user_id)
                if note.in_private:
                    display.add_note(note.user_id, Subject.LET_BACK_IN)
        left_app = display.result_in_chat or not table.everyone_in_app
        display.result_in_chat = table.after_round and left_app
        if table.phase is Phase.LOBBY:
            display.busy = timestamps.is_busy(tx)
        elif table.phase is Phase.CLOSED:
            display.panels = {}


def _follow_seating(table: Table, display: GameDisplay, what: Happening, user_id: int) -> None:
    if what is Happening.JOINED:
        display.settle_notes(*_PARTINGS.values(), user_id=user_id)
    elif what not in _PARTINGS:
        return
    elif user_id:
        in_private = display.in_private(user_id)
        if (in_private and user_id not in table.in_app) or what is Happening.REMOVED:
            display.add_note(user_id, _PARTINGS[what], in_private)
        display.panels.pop(user_id, None)
    if table.after_round:
        display.bring_forward(table)
    for reader in display.private_readers(table):
        waits_for_players = table.phase is Phase.LOBBY and table.is_host(reader) and user_id
        if table.after_round or waits_for_players:
            display.repost_panel(table, reader)


def _follow_play(tx: Tx, game: Game, display: GameDisplay, what: Happening, user_id: int) -> None:
    table = game.table
    match what:
        case Happening.NEW_HOST:
            display.repost_panel(table, user_id)
        case Happening.LEFT_APP:
            display.turn_to(user_id, Page.HAND)
        case Happening.CALLED:
            for reader in display.private_readers(table):
                display.repost_panel(table, reader)
        case Happening.LOBBY_REOPENED:
            display.repost(table)
            display.settle_notes(Subject.DEALER_DRAW)
            _show_hands(table, display)
        case Happening.DEALT:
            if table.round_number == 1 and table.deal_count > 1 and not table.everyone_in_app:
                display.lobby_generation += 1  # a rematch has a dealer draw of its own
            if table.round_number == 1 and not table.in_group:
                _tell_in_private(table, display, Subject.DEALER_DRAW)
            display.bring_forward(table)
            _show_hands(table, display)
        case Happening.TURN_BEGAN:
            display.mentioned = None
            if user_id in display.panels and not display.has_panel(user_id) and not game.mover.away:
                mention(tx, game, display)
        case Happening.PROMPT_OVERDUE:
            display.opening_prompt = None
            if not timestamps.is_busy(tx):  # or it is only waiting its turn in the queue
                mention(tx, game, display)
        case Happening.TOLD:
            if table.notice is Notice.YOUR_TURN and display.in_private(user_id):
                display.turn_to(user_id, Page.HAND)  # they have walked away from any menu
            display.repost_panel(table, user_id)
        case Happening.REMINDED:
            display.repost_panel(table, user_id)
            display.resend(table, user_id)
        case Happening.TIMED_OUT:
            display.turn_to(user_id, Page.HAND)  # a menu would hide what happened
        case Happening.ROUND_ENDED:
            display.result_generation += 1
            _tell_in_private(table, display, Subject.RESULT)
        case Happening.MATCH_ENDED:
            _post_chart(tx, game, display)
        case Happening.CLOSED if table.closing is not Closing.OVER or table.ended_by:
            display.repost(table)
            if table.dealer_draw is None and table.ended_by:
                display.lobby_generation += 1
            # Those in the app are told too, as their page may have closed a moment ago.
            for reader in filter(table.player, filter(display.in_private, display.panels)):
                if reader != table.ended_by_id or reader not in table.in_app:
                    display.add_note(reader, Subject.CLOSED)
        case Happening.FORGOTTEN:
            display.forget(user_id)
        case Happening.REOPENED:
            kept = display.panels.items()
            display.panels = {user: own for user, own in kept if own.place is not Place.GROUP}
            display.repost(table)


def _post_chart(tx: Tx, game: Game, display: GameDisplay) -> None:
    """It goes ahead of the result, so that the result's buttons stay at the bottom."""
    table, venue = game.table, game.table.venue
    readers = [Address(reader) for reader in display.private_readers(table)]
    for where in [Address(venue.chat_id, venue.thread_id)] if table.in_group else readers:
        name = f"file:{files.CHART}"
        slots.request(tx, Kind.PAD, game.sheet_id or 0, where, name, urgency=Urgency.TAPPED)


def _show_hands(table: Table, display: GameDisplay) -> None:
    for user_id in filter(table.player, display.panels):
        display.turn_to(user_id, Page.HAND)
        display.repost_panel(table, user_id)


def _tell_in_private(table: Table, display: GameDisplay, subject: Subject) -> None:
    display.settle_notes(subject)
    for reader in display.private_readers(table):
        display.add_note(reader, subject)
        display.repost_panel(table, reader)  # so that it stays below the note


def notice_posted(tx: Tx, game_id: int, message_id: int) -> None:
    """A bot hears little of a group's talk, but its own message's id shows how much there was.

    Outside a plain supergroup the ids count other messages too, so the board moves more often.
    """
    boards = [
        s for s in slots.live(tx, Kind.GAME, game_id) if s.name.startswith(game_messages.BOARD)
    ]
    if boards and boards[0].message_id and (game := GAMES.get(tx, game_id)):
        with editing(tx, game) as display:
            display.our_notices += 1
            if message_id - boards[0].message_id - display.our_notices >= _BURIED_UNDER:
                display.repost(game.table)


def talk_heard(tx: Tx, chat_id: int, thread_id: int | None) -> None:
    game = GAMES.open_at(tx, chat_id, thread_id)
    if not game or game.table.phase is not Phase.PLAYING:
        return
    with editing(tx, game) as display:
        display.talk_heard += 1
        being_watched = not game.table.paused and game.table.pace is not Pace.RELAXED
        if being_watched and display.talk_heard >= _BURIED_UNDER:
            display.bring_forward(game.table)


def mention(tx: Tx, game: Game, display: GameDisplay) -> None:
    """Prompt the player to move in the group, as their panel cannot."""
    table = game.table
    if table.in_group and table.awaits_move and not durations.is_quiet(table, tx.now):
        display.mentioned = table.turn_token, table.prompt_number
