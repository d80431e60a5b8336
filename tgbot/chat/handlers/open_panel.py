"""Opening a panel: in the group where that works and is wanted, or else in the private chat."""

from contextlib import suppress
from dataclasses import dataclass

from tgbot.chat.display.game import Page, Panel, Place, Subject
from tgbot.chat.handlers import placeholder
from tgbot.chat.handlers.context import BotContext, Request
from tgbot.chat.outgoing import game_display
from tgbot.chat.outgoing.calls import CallResult
from tgbot.chat.screens import buttons
from tgbot.chat.screens.game import panel
from tgbot.games import service
from tgbot.games.game import Game
from tgbot.games.storage import GAMES
from tgbot.games.table import Phase
from tgbot.people import preferences
from tgbot.people.actions import Actor
from tgbot.store import slots
from tgbot.store.database import StoreError, Tx
from tgbot.store.slot import Address


def show(tx: Tx, game: Game, actor: Actor, place: Place, page: Page, number: int = 0) -> None:
    if place is not Place.INVITED:
        service.hold_clocks(tx, game, actor.id)
    new = Panel(place=place, number=number, opened_at=tx.now, page=page)
    with game_display.editing(tx, game) as display:
        display.opening_prompt = None
        if place is Place.INVITED and actor.id in display.panels:
            display.turn_to(actor.id, page)  # a panel that works is kept until the link is followed
        else:
            if display.in_private(actor.id) and place is Place.GROUP:
                display.add_note(actor.id, Subject.MOVED)
            display.open_panel(game.table, actor.id, new)


def back_to_group(tx: Tx, game: Game, user_id: int) -> None:
    """Only their own tap can open a panel there, so until then their turn is a mention."""
    to_move = service.hold_clocks(tx, game, user_id)
    with game_display.editing(tx, game) as display:
        if display.in_private(user_id):
            display.add_note(user_id, Subject.MOVED)
            display.open_panel(game.table, user_id, Panel(place=Place.INVITED))
        display.refused_once.discard(user_id)
        display.no_ephemerals.discard(user_id)
        if to_move:
            game_display.mention(tx, game, display)


def resend(tx: Tx, game: Game, user_id: int, page: Page | None) -> None:
    """They have tapped, and are waiting to see their panel."""
    service.hold_clocks(tx, game, user_id)
    with game_display.editing(tx, game) as display:
        if page:
            display.turn_to(user_id, page)
        display.resend(game.table, user_id)


def begin(request: Request, game: Game, page: Page, asked: bool) -> bool:
    """Returns False if they have asked too often, and must make do with the panel that they have.

    `asked` says that the tap was for the panel, so that being taken to it is no surprise.
    """
    context, tx, actor, table = request.context, request.tx, request.actor, game.table
    service.note_presence(tx, game, actor.id)
    if request.private:
        show(tx, game, actor, Place.PRIVATE, page)
        return True
    display = game_display.load(tx, table.id)
    to = Address(table.venue.chat_id, table.venue.thread_id, actor.id)
    pending = PendingPanel(context, table.id, actor, page, asked, to)
    with preferences.person(tx, actor.id) as person:
        wants_private = person.private_hand or actor.id in display.no_ephemerals
    if wants_private or not placeholder.can_be_sent(tx):
        if pending.fall_back(tx, game):
            request.link = buttons.hand_link(context.texts, table.id)
    elif context.budget.allows_placeholder(to.chat_id, actor.id, tx.now):
        request.before_answer = pending.open_in_group
        if service.hold_clocks(tx, game, actor.id):
            with game_display.editing(tx, game) as display:
                display.opening_prompt = table.prompt_number
    else:
        if (own := display.panels.get(actor.id)) and own.page is not page:
            resend(tx, game, actor.id, page)
        return False
    return True


@dataclass(frozen=True, slots=True)
class PendingPanel:
    """A panel that is opened after the tap's transaction, as that takes a call to Telegram."""

    context: BotContext
    game_id: int
    actor: Actor
    page: Page
    asked: bool
    address: Address

    async def open_in_group(self, query_id: str) -> str | None:
        """Returns a link to the private chat, if the tap should be answered with it."""
        context, texts = self.context, self.context.texts.for_language(self.actor.language)
        screen = panel.placeholder(texts, self.game_id)
        result = await placeholder.send(context, self.address, query_id, screen)
        with suppress(StoreError):
            if await context.store.run(self._record, result):
                return buttons.hand_link(texts, self.game_id)
        return None

    def _record(self, tx: Tx, result: CallResult) -> bool:
        placeholder.count_against_limits(tx, self.context, self.address, result)
        game = GAMES.get(tx, self.game_id)
        if not game or game.table.phase is Phase.CLOSED:
            slots.discard(tx, self.address, result.message_id)
        elif result.message_id is None:
            return self.fall_back(tx, game)
        else:
            show(tx, game, self.actor, Place.GROUP, self.page, result.message_id)
        return False

    def fall_back(self, tx: Tx, game: Game) -> bool:
        """Use the private chat. Returns True if the player must be sent there by a link."""
        with preferences.person(tx, self.actor.id) as person:
            needs_link = self.asked or not person.reachable
        show(tx, game, self.actor, Place.INVITED if needs_link else Place.PRIVATE, self.page)
        return needs_link


def follow_link(request: Request, game_id: int) -> bool:
    """Open the panel in the private chat. Returns False if this is no table of theirs."""
    tx, actor = request.tx, request.actor
    game = GAMES.get(tx, game_id)
    if not game or game.table.phase is Phase.CLOSED:
        return False
    own = game_display.load(tx, game_id).panels.get(actor.id)
    if not own and not game.table.player(actor.id):
        return False
    service.note_presence(tx, game, actor.id)
    show(tx, game, actor, Place.PRIVATE, own.page if own else Page.HAND)
    return True


def games_in_view(request: Request) -> list[Game]:
    """Those whose panels are in the actor's private chat."""
    tx, user_id = request.tx, request.actor.id
    theirs = service.seated_at(tx, user_id)
    return [game for game in theirs if game_display.load(tx, game.table.id).in_private(user_id)]


def awaiting(request: Request, games: list[Game]) -> list[Game]:
    """Those in which it is the actor's turn, with the shortest turn first."""
    theirs = [g for g in games if g.table.awaits_move and g.mover.user_id == request.actor.id]
    return sorted(theirs, key=lambda game: game.table.pace)


def bring_back(request: Request, games: list[Game]) -> bool:
    """What a player types in private pushes their hands up the chat. False if there are none."""
    for game in awaiting(request, games)[:1] or games:
        follow_link(request, game.table.id)
    return bool(games)
