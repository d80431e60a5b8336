"""What the chat does when Telegram refuses a game's message, or moves a group."""

from tgbot.chat.outgoing import game_display, game_messages
from tgbot.games import service
from tgbot.games.storage import GAMES
from tgbot.people import preferences
from tgbot.scorepads import service as pad_service
from tgbot.store import aside, rounds, slots
from tgbot.store.database import Tx
from tgbot.store.slot import Slot


def undeliverable(tx: Tx, slot: Slot, shut_out: bool) -> None:
    if not (game := GAMES.get(tx, slot.owner)):
        return
    if slot.name not in game_messages.wanted_by(tx, game, game_display.load(tx, slot.owner)):
        return
    private = slot.chat_id != game.table.venue.chat_id
    user_id = slot.receiver_id or (shut_out and slot.chat_id)
    if shut_out and not private:
        service.pause(tx, game)
    elif slot.name.startswith("note:"):
        with game_display.editing(tx, game) as display:
            display.notes = [note for note in display.notes if f"note:{note.serial}" != slot.name]
    elif not game.table.in_group:
        pass  # There is no other way to reach them, so their clock runs.
    elif user_id and slot.name.startswith("panel:"):
        to_move = service.hold_clocks(tx, game, user_id)
        if slot.receiver_id and slot.sent is None:
            slots.keep(tx, slot)  # it is still the placeholder, with its link to the private chat
        with preferences.person(tx, user_id) as person:
            person.reachable = person.reachable and not private
        with game_display.editing(tx, game) as display:
            display.lose_panel(game.table, user_id, person.reachable, tx.now)
            if to_move and not display.has_panel(user_id):
                game_display.mention(tx, game, display)


def shut_out_of(tx: Tx, chat_id: int) -> None:
    for game in GAMES.open_in(tx, chat_id):
        service.pause(tx, game)


def move_to_supergroup(tx: Tx, old_id: int, new_id: int) -> None:
    """Telegram says so several times, and doing it again changes nothing."""
    for part in (preferences, slots, service, pad_service, rounds, aside):
        part.move_chat(tx, old_id, new_id)
