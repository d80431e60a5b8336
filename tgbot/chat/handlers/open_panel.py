"""Opening a panel: in the group where that works and is wanted, else in the private chat."""

import logging
from contextlib import suppress
from dataclasses import dataclass

from telegram.error import TelegramError

from tgbot.chat.display import panels
from tgbot.chat.handlers.context import BotContext
from tgbot.chat.handlers.request import Request
from tgbot.chat.outgoing import ephemeral
from tgbot.chat.outgoing.calls import CallResult, CallStatus, result_for
from tgbot.chat.screens import buttons
from tgbot.chat.screens.game import panel
from tgbot.clock import DAY
from tgbot.games import rounds, service, timers
from tgbot.games.game import Game
from tgbot.games.storage import GAMES
from tgbot.games.table import Page, Phase, Place
from tgbot.people import preferences
from tgbot.people.actions import Actor
from tgbot.store import slots, timestamps
from tgbot.store.database import StoreError, Tx
from tgbot.store.models import Kind
from tgbot.store.slot import Address
from tgbot.store.timestamps import Timestamp

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class PendingPanel:
    """What is left to do after the tap's transaction."""

    game_id: int
    actor: Actor
    page: Page
    asked: bool  # the tap was for the panel, so taking the player to it is no surprise
    in_group: Address | None  # None: only offer the link


def begin_opening(request: Request, game: Game, page: Page, asked: bool) -> PendingPanel | None:
    tx, actor = request.tx, request.actor
    if request.private:
        panels.open_panel(game, actor, Place.PRIVATE, tx.now, page)
        return None
    with preferences.person(tx, actor.id) as person:
        wants_private = person.private_hand or actor.id in game.no_ephemerals
    if not wants_private and timestamps.get(tx, Timestamp.NO_EPHEMERALS_UNTIL) <= tx.now:
        return PendingPanel(
            game.id, actor, page, asked, Address(game.chat_id, game.thread_id, actor.id)
        )
    opening = PendingPanel(game.id, actor, page, asked, None)
    return opening if _fall_back(tx, game, opening) else None


def may_open(context: BotContext, tx: Tx, game: Game, opening: PendingPanel) -> bool:
    """Someone who asks too often makes do with the panel that they have."""
    user_id = opening.actor.id
    if not opening.in_group:
        return True
    if context.placeholders.allow(context.budget, game.chat_id, user_id, tx.now):
        timers.hold_for_new_panel(game, user_id, tx.now)
        return True
    if (own := game.panels.get(user_id)) and own.page is not opening.page:
        panels.turn_to(game, user_id, opening.page)
        panels.touch(game, user_id, tx.now)
    return False


async def finish_opening(context: BotContext, opening: PendingPanel, query_id: str) -> str | None:
    """Returns a link to the private chat, if the tap should be answered with it."""
    link = buttons.hand_link(context.texts, opening.game_id)
    if opening.in_group is None:
        return link
    placeholder = panel.placeholder(
        context.texts.for_language(opening.actor.language), opening.game_id
    )
    context.sender.count_other_call()
    started = context.clock()
    try:
        ephemeral_id = await ephemeral.send(context.bot, opening.in_group, query_id, placeholder)
        result = CallResult(CallStatus.DELIVERED, ephemeral_id, took=context.clock() - started)
    except ephemeral.WentPublic:
        log.warning("This Bot API server has no ephemeral messages; hands will open in private")
        await context.store.run(
            lambda tx: timestamps.put(tx, Timestamp.NO_EPHEMERALS_UNTIL, tx.now + DAY)
        )
        result = CallResult(CallStatus.REFUSED)
    except TelegramError as error:
        log.info("Could not open a panel in %d: %s", opening.in_group.chat_id, error)
        result = result_for(error)
    with suppress(StoreError):
        return link if await context.store.run(_note_opened, context, opening, result) else None
    return None


def follow_link(request: Request, game_id: int) -> bool:
    """Open the panel in the private chat. False if this is no table of theirs."""
    tx, user_id = request.tx, request.actor.id
    game = GAMES.get(tx, game_id)
    if not game or game.phase is Phase.CLOSED:
        return False
    own = game.panels.get(user_id)
    if not own and not game.player(user_id):
        return False
    timers.welcome_back(game, user_id, tx.now)
    if game.solo:
        rounds.repost(game)
    panels.open_panel(game, request.actor, Place.PRIVATE, tx.now, own.page if own else Page.HAND)
    service.save(tx, game)
    return True


def bring_back(request: Request) -> bool:
    """Whatever a player types in private pushes their hand up the chat. False if they have none."""
    in_view = (
        GAMES.get(request.tx, each)
        for each in slots.owners_in(request.tx, Kind.GAME, request.actor.id)
    )
    playing = [game for game in in_view if game and game.phase is not Phase.FINISHED]
    return sum(follow_link(request, game.id) for game in playing) > 0


def _note_opened(tx: Tx, context: BotContext, opening: PendingPanel, result: CallResult) -> bool:
    assert opening.in_group
    if result.status in (CallStatus.DELIVERED, CallStatus.FLOODED):
        context.budget.spend(opening.in_group.chat_id, ephemeral=True, now=tx.now)
    context.sender.recorder.heed_flooding(tx, opening.in_group.chat_id, [result])

    game = GAMES.get(tx, opening.game_id)
    if not game or game.phase is Phase.CLOSED:
        slots.discard(tx, opening.in_group, result.message_id)
        return False
    needs_link, game.opening_prompt = False, None
    if result.message_id is None:
        needs_link = _fall_back(tx, game, opening)
    else:
        panels.open_panel(game, opening.actor, Place.GROUP, tx.now, opening.page, result.message_id)
    service.save(tx, game)
    return needs_link


def _fall_back(tx: Tx, game: Game, opening: PendingPanel) -> bool:
    """Use the private chat. True if the player must be sent there by a link."""
    with preferences.person(tx, opening.actor.id) as person:
        reachable = person.reachable
    if reachable and not opening.asked:
        panels.open_panel(game, opening.actor, Place.PRIVATE, tx.now, opening.page)
        return False
    panels.invite(game, opening.actor, opening.page, tx.now)
    return True
