"""Opening a panel: in the group where that works and is wanted, else in the private chat."""

import logging
from dataclasses import dataclass

from telegram.error import TelegramError

from tgbot.clock import DAY
from tgbot.delivery import ephemeral
from tgbot.delivery.parcels import Outcome, Receipt, receipt_for
from tgbot.handlers.desk import Desk
from tgbot.screens import buttons, panel
from tgbot.slots import Address
from tgbot.store import games, moments, preferences, slots
from tgbot.store.database import Tx
from tgbot.store.moments import Moment
from tgbot.table import clocks, keeping, panels
from tgbot.table.game import Game
from tgbot.table.table import Page, Phase, Place

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Opening:
    """What is left to do after the tap's transaction."""

    game_id: int
    user_id: int
    page: Page
    asked: bool  # the tap was for the panel, so taking the player to it is no surprise
    in_group: Address | None  # None: only offer the link


def begin_opening(
    tx: Tx, game: Game, user_id: int, page: Page, in_private: bool, asked: bool
) -> Opening | None:
    if in_private:
        panels.open_panel(game, user_id, Place.PRIVATE, page, tx.now)
        return None
    with preferences.person(tx, user_id) as person:
        wants_private = person.private_hand or user_id in game.no_ephemerals
    if not wants_private and moments.get(tx, Moment.NO_EPHEMERALS_UNTIL) <= tx.now:
        return Opening(
            game.id, user_id, page, asked, Address(game.chat_id, game.thread_id, user_id)
        )
    opening = Opening(game.id, user_id, page, asked, None)
    return opening if _fall_back(tx, game, opening) else None


async def finish_opening(desk: Desk, opening: Opening, query_id: str) -> str | None:
    """Returns a link to the private chat, if the tap should be answered with it."""
    link = buttons.hand_link(desk.words, opening.game_id)
    if opening.in_group is None:
        return link
    placeholder = panel.placeholder(desk.words, opening.game_id)
    try:
        ephemeral_id = await ephemeral.send(desk.bot, opening.in_group, query_id, placeholder)
        receipt = Receipt(Outcome.DELIVERED, ephemeral_id)
    except ephemeral.WentPublic:
        log.warning("This Bot API server has no ephemeral messages; hands will open in private")
        await desk.store.run(lambda tx: moments.put(tx, Moment.NO_EPHEMERALS_UNTIL, tx.now + DAY))
        receipt = Receipt(Outcome.REFUSED)
    except TelegramError as error:
        log.info("Could not open a panel in %d: %s", opening.in_group.chat_id, error)
        receipt = receipt_for(error)
    return link if await desk.store.run(_note_opened, desk, opening, receipt) else None


def follow_link(tx: Tx, game_id: int, user_id: int) -> bool:
    """Open the panel in the private chat. False if this is no table of theirs."""
    game = games.get(tx, game_id)
    if not game or game.phase is Phase.CLOSED:
        return False
    own = game.panels.get(user_id)
    if not own and not game.player(user_id):
        return False
    clocks.welcome_back(game, user_id, tx.now)
    panels.open_panel(game, user_id, Place.PRIVATE, own.page if own else Page.HAND, tx.now)
    keeping.save(tx, game)
    return True


def bring_back(tx: Tx, user_id: int) -> bool:
    """Whatever a player types in private pushes their hand up the chat. False if they have none."""
    playing = slots.owners_in(tx, keeping.KIND, user_id)
    return sum(follow_link(tx, game_id, user_id) for game_id in playing) > 0


def _note_opened(tx: Tx, desk: Desk, opening: Opening, receipt: Receipt) -> bool:
    assert opening.in_group
    if receipt.outcome in (Outcome.DELIVERED, Outcome.FLOODED):
        desk.budget.spend(opening.in_group.chat_id, ephemeral=True, now=tx.now)
    if receipt.outcome is Outcome.FLOODED:
        desk.courier.hold_back(tx, opening.in_group.chat_id, receipt)

    game = games.get(tx, opening.game_id)
    if not game or game.phase is Phase.CLOSED:
        slots.discard(tx, opening.in_group, receipt.message_id)
        return False
    needs_link = False
    if receipt.message_id is None:
        needs_link = _fall_back(tx, game, opening)
    else:
        panels.open_panel(
            game, opening.user_id, Place.GROUP, opening.page, tx.now, receipt.message_id
        )
    keeping.save(tx, game)
    return needs_link


def _fall_back(tx: Tx, game: Game, opening: Opening) -> bool:
    """Use the private chat. True if the player must be sent there by a link."""
    with preferences.person(tx, opening.user_id) as person:
        reachable = person.reachable
    if reachable and not opening.asked:
        panels.open_panel(game, opening.user_id, Place.PRIVATE, opening.page, tx.now)
        return False
    panels.invite(game, opening.user_id, opening.page, tx.now)
    return True
