"""Keeping a game's display, and so its slots, in step with the game."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from pydantic import ValidationError

from tgbot.chat.display.game import GameDisplay, Page, Place
from tgbot.chat.outgoing import game_messages, messages
from tgbot.games import durations
from tgbot.games.game import Game, GameEvent, Happening
from tgbot.games.storage import GAMES
from tgbot.games.table import Phase
from tgbot.store import slots, timestamps
from tgbot.store.database import Tx
from tgbot.store.models import Kind


def load(tx: Tx, game_id: int) -> GameDisplay:
    """If it cannot be read, the game's messages are simply posted afresh."""
    with suppress(ValidationError):
        return GameDisplay.model_validate_json(GAMES.display(tx, game_id) or "{}")
    return GameDisplay()


@contextmanager
def editing(tx: Tx, game: Game) -> Iterator[GameDisplay]:
    """Save the display and its slots afterwards. The game must not be saved meanwhile."""
    display = load(tx, game.table.id)
    before = display.model_dump_json()
    yield display
    if (after := display.model_dump_json()) != before:
        GAMES.update(tx, game.table.id, display=after)
    # A closed game's messages are sent one last time, however often it is saved after that.
    if game.table.phase is not Phase.CLOSED or slots.live(tx, Kind.GAME, game.table.id):
        messages.want(tx, Kind.GAME, game.table.id, game_messages.wanted_by(tx, game, display))


def follow(tx: Tx, game: Game, events: list[GameEvent]) -> None:
    with editing(tx, game) as display:
        for event in events:
            _follow_event(tx, game, display, event.what, event.user_id or 0)
        if game.table.phase is Phase.LOBBY:
            display.busy = timestamps.is_busy(tx)
        elif game.table.phase is Phase.CLOSED:
            display.panels = {}


def _follow_event(tx: Tx, game: Game, display: GameDisplay, what: Happening, user_id: int) -> None:
    table = game.table
    match what:
        case Happening.DEALT:
            if table.round_number == 1 and table.deal_count > 1:
                display.lobby_generation += 1  # a rematch has a dealer draw of its own
            for player in table.people:
                display.turn_to(player.user_id or 0, Page.HAND)
        case Happening.TURN_BEGAN:
            display.mentioned = None
            if user_id in display.panels and not display.has_panel(user_id) and not game.mover.away:
                mention(tx, game, display)
        case Happening.PROMPT_OVERDUE:
            display.opening_prompt = None
            if not timestamps.is_busy(tx):  # or it is only waiting its turn in the queue
                mention(tx, game, display)
        case Happening.REMINDED:
            display.resend(table, user_id)
        case Happening.TIMED_OUT:
            display.turn_to(user_id, Page.HAND)  # a menu would hide what happened
        case Happening.ROUND_ENDED:
            display.result_generation += 1
        case Happening.LEFT:
            display.panels.pop(user_id, None)
        case Happening.FORGOTTEN:
            display.forget(user_id)
        case Happening.ASKED_FOR:
            display.repost(table)
        case Happening.REOPENED:
            kept = display.panels.items()
            display.panels = {user: own for user, own in kept if own.place is not Place.GROUP}
            display.repost(table)


def mention(tx: Tx, game: Game, display: GameDisplay) -> None:
    """Prompt the player to move in the group, as their panel cannot."""
    table = game.table
    if table.in_group and table.awaits_move and not durations.is_quiet(table, tx.now):
        display.mentioned = table.turn_token, table.prompt_number
