"""What tables do when Telegram shuts the bot out, makes it wait or moves a group."""

from tgbot.chat.display import panels
from tgbot.chat.outgoing.game_messages import wanted_by
from tgbot.clock import MINUTE, SECOND
from tgbot.games import rounds, service, timers
from tgbot.games.game import Game
from tgbot.games.storage import GAMES
from tgbot.games.table import Closing, Phase, Place
from tgbot.people import preferences
from tgbot.scorepads import service as pad_service
from tgbot.store import aside, games, slots
from tgbot.store.database import Tx
from tgbot.store.models import Kind
from tgbot.store.slot import Slot

# After downtime, a countdown is redrawn if it ends soon and is noticeably early.
_SOON, _NOTICEABLE = 2 * MINUTE, 10 * SECOND


def stop_clocks(tx: Tx, chat_id: int, wait: int) -> None:
    if wait:
        games.delay(tx, wait, only=slots.owners_in(tx, Kind.GAME, chat_id))


def make_up_for_downtime(tx: Tx, gap: int) -> None:
    plainly_wrong = GAMES.due_by(tx, tx.now - gap + _SOON) if gap > _NOTICEABLE else []
    games.delay(tx, gap)
    slots.redraw(tx, Kind.GAME, plainly_wrong)


def undeliverable(tx: Tx, slot: Slot, shut_out: bool) -> None:
    game = GAMES.get(tx, slot.owner)
    if not game or slot.name not in wanted_by(game):
        return
    private = slot.chat_id != game.chat_id
    if shut_out and not private:
        _pause(tx, game)
    elif slot.name.startswith("panel:") and (
        user_id := slot.receiver_id or (shut_out and slot.chat_id)
    ):
        if slot.receiver_id and slot.sent is None:
            slots.keep(tx, slot)  # still the placeholder, with its link to the private chat
        with preferences.person(tx, user_id) as person:
            person.reachable = person.reachable and not private
            panels.lose(game, user_id, person.reachable, tx.now)
        service.save(tx, game)


def shut_out_of(tx: Tx, chat_id: int) -> None:
    for game in GAMES.open_in(tx, chat_id):
        _pause(tx, game)


def move_to_supergroup(tx: Tx, old_id: int, new_id: int) -> None:
    """Telegram says so several times."""
    preferences.move_chat(tx, old_id, new_id)
    slots.move_chat(tx, old_id, new_id)
    for game in GAMES.open_in(tx, old_id):
        if newcomer := GAMES.open_at(tx, new_id, game.thread_id):
            rounds.close(newcomer, Closing.EMPTY)
            service.save(tx, newcomer)
        game.chat_id = new_id
        game.panels = {user: own for user, own in game.panels.items() if own.place != Place.GROUP}
        rounds.repost(game)
        service.save(tx, game)
    pad_service.move_chat(tx, old_id, new_id)
    aside.move_chat(tx, old_id, new_id)


def _pause(tx: Tx, game: Game) -> None:
    # Saving retries the failed message, so a game that is paused already is left alone.
    if game.phase is Phase.PLAYING and not game.paused:
        timers.pause(game, tx.now)
        service.save(tx, game)
