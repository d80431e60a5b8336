"""Opening a panel: in the group where that works and is wanted, else in the private chat."""

import logging
from contextlib import suppress
from dataclasses import dataclass

from telegram.error import TelegramError

from tgbot.answers import Actor
from tgbot.clock import DAY
from tgbot.delivery import ephemeral
from tgbot.delivery.parcels import Outcome, Receipt, receipt_for
from tgbot.handlers.desk import Desk
from tgbot.handlers.visit import Visit
from tgbot.screens import buttons, panel
from tgbot.slots import Address
from tgbot.store import games, moments, preferences, slots
from tgbot.store.database import StoreError, Tx
from tgbot.store.moments import Moment
from tgbot.table import clocks, keeping, panels, rounds
from tgbot.table.game import Game
from tgbot.table.table import Page, Phase, Place

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Opening:
    """What is left to do after the tap's transaction."""

    game_id: int
    actor: Actor
    page: Page
    asked: bool  # the tap was for the panel, so taking the player to it is no surprise
    in_group: Address | None  # None: only offer the link


def begin_opening(visit: Visit, game: Game, page: Page, asked: bool) -> Opening | None:
    tx, actor = visit.tx, visit.actor
    if visit.private:
        panels.open_panel(game, actor, Place.PRIVATE, tx.now, page)
        return None
    with preferences.person(tx, actor.id) as person:
        wants_private = person.private_hand or actor.id in game.no_ephemerals
    if not wants_private and moments.get(tx, Moment.NO_EPHEMERALS_UNTIL) <= tx.now:
        return Opening(game.id, actor, page, asked, Address(game.chat_id, game.thread_id, actor.id))
    opening = Opening(game.id, actor, page, asked, None)
    return opening if _fall_back(tx, game, opening) else None


def may_open(desk: Desk, tx: Tx, game: Game, opening: Opening) -> bool:
    """Someone who asks too often makes do with the panel that they have."""
    user_id = opening.actor.id
    if not opening.in_group:
        return True
    if desk.placeholders.allow(desk.budget, game.chat_id, user_id, tx.now):
        clocks.hold_for_new_panel(game, user_id, tx.now)
        return True
    if (own := game.panels.get(user_id)) and own.page is not opening.page:
        panels.turn_to(game, user_id, opening.page)
        panels.touch(game, user_id, tx.now)
    return False


async def finish_opening(desk: Desk, opening: Opening, query_id: str) -> str | None:
    """Returns a link to the private chat, if the tap should be answered with it."""
    link = buttons.hand_link(desk.words, opening.game_id)
    if opening.in_group is None:
        return link
    placeholder = panel.placeholder(desk.words.in_(opening.actor.language), opening.game_id)
    desk.courier.count_other_call()
    started = desk.clock()
    try:
        ephemeral_id = await ephemeral.send(desk.bot, opening.in_group, query_id, placeholder)
        receipt = Receipt(Outcome.DELIVERED, ephemeral_id, took=desk.clock() - started)
    except ephemeral.WentPublic:
        log.warning("This Bot API server has no ephemeral messages; hands will open in private")
        await desk.store.run(lambda tx: moments.put(tx, Moment.NO_EPHEMERALS_UNTIL, tx.now + DAY))
        receipt = Receipt(Outcome.REFUSED)
    except TelegramError as error:
        log.info("Could not open a panel in %d: %s", opening.in_group.chat_id, error)
        receipt = receipt_for(error)
    with suppress(StoreError):
        return link if await desk.store.run(_note_opened, desk, opening, receipt) else None
    return None


def follow_link(visit: Visit, game_id: int) -> bool:
    """Open the panel in the private chat. False if this is no table of theirs."""
    tx, user_id = visit.tx, visit.actor.id
    game = games.get(tx, game_id)
    if not game or game.phase is Phase.CLOSED:
        return False
    own = game.panels.get(user_id)
    if not own and not game.player(user_id):
        return False
    clocks.welcome_back(game, user_id, tx.now)
    if game.solo:
        rounds.bring_down(game)
    panels.open_panel(game, visit.actor, Place.PRIVATE, tx.now, own.page if own else Page.HAND)
    keeping.save(tx, game)
    return True


def bring_back(visit: Visit) -> bool:
    """Whatever a player types in private pushes their hand up the chat. False if they have none."""
    in_view = (
        games.get(visit.tx, each)
        for each in slots.owners_in(visit.tx, keeping.KIND, visit.actor.id)
    )
    playing = [game for game in in_view if game and game.phase is not Phase.FINISHED]
    return sum(follow_link(visit, game.id) for game in playing) > 0


def _note_opened(tx: Tx, desk: Desk, opening: Opening, receipt: Receipt) -> bool:
    assert opening.in_group
    if receipt.outcome in (Outcome.DELIVERED, Outcome.FLOODED):
        desk.budget.spend(opening.in_group.chat_id, ephemeral=True, now=tx.now)
    desk.courier.recorder.heed_flooding(tx, opening.in_group.chat_id, [receipt])

    game = games.get(tx, opening.game_id)
    if not game or game.phase is Phase.CLOSED:
        slots.discard(tx, opening.in_group, receipt.message_id)
        return False
    needs_link, game.opening_prompt = False, None
    if receipt.message_id is None:
        needs_link = _fall_back(tx, game, opening)
    else:
        panels.open_panel(
            game, opening.actor, Place.GROUP, tx.now, opening.page, receipt.message_id
        )
    keeping.save(tx, game)
    return needs_link


def _fall_back(tx: Tx, game: Game, opening: Opening) -> bool:
    """Use the private chat. True if the player must be sent there by a link."""
    with preferences.person(tx, opening.actor.id) as person:
        reachable = person.reachable
    if reachable and not opening.asked:
        panels.open_panel(game, opening.actor, Place.PRIVATE, tx.now, opening.page)
        return False
    panels.invite(game, opening.actor, opening.page, tx.now)
    return True
