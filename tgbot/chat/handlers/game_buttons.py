"""Taps on a game's buttons. Each becomes a command, or changes only the tapper's panel."""

from tgbot.chat.callback_data import CallbackData, GameAction, preset_key
from tgbot.chat.display.game import Page, Pick, Place
from tgbot.chat.handlers import open_panel
from tgbot.chat.handlers.context import Request
from tgbot.chat.outgoing import ephemeral, game_display
from tgbot.chat.screens import toasts
from tgbot.chat.screens.game import rules
from tgbot.games import house_rules, lobby, seating, service, turns
from tgbot.games.commands import GameCommand, require_host, require_player
from tgbot.games.game import Game
from tgbot.games.storage import GAMES
from tgbot.games.table import Phase, Table
from tgbot.people import preferences
from tgbot.people.actions import Refusal, Toast, expect
from tgbot.store import timestamps

Button = CallbackData[GameAction]

_DEALS = {GameAction.START, GameAction.NEXT, GameAction.REMATCH}
_CHANGES_PANEL = {GameAction.PICK, GameAction.REMOVE, GameAction.SWITCH, GameAction.FORGET_MIX}
_ASKS_FOR_PANEL = {GameAction.HAND, GameAction.MORE, GameAction.PRIVATE, GameAction.HOUSE_RULES}


def respond(request: Request) -> str:
    button = request.button(GameAction)
    tx, actor, action = request.tx, request.actor, button.action
    if action is GameAction.READ_RULES and button.detail in request.context.setup.presets:
        screen = rules.of_preset(request.chat_texts, request.context.setup, button.detail)
        request.reply("rules", screen, request.tapped.message_id)
        return ""

    game = GAMES.get(tx, button.target) if button.target else None
    expect(game is None or _belongs(request, game.table))
    if game and game.table.phase is not Phase.CLOSED:
        game, toast, page = _tap_table(request, game, button)
    elif action in (GameAction.PLAY, GameAction.REMATCH) or (
        action is GameAction.SOLO and request.private
    ):
        start = service.deal_at_once if action is GameAction.SOLO else service.open_or_join
        result = start(tx, actor, request.venue, request.context.setup)
        game, toast, table = result.state, result.toast, result.state.table
        seated = table.phase is Phase.LOBBY and table.player(actor.id)
        page = Page.HAND if seated or table.solo else None
    else:
        raise Refusal("closed")

    text = _toast_text(request, game, toast, page)
    if page and game.table.phase is not Phase.CLOSED:
        opened = open_panel.begin(request, game, page, asked=action in _ASKS_FOR_PANEL)
        text = text or ("" if opened else request.texts.plain("refusal-too-fast"))
    if not text and action in (GameAction.MOVE, GameAction.PICK) and timestamps.is_busy(tx):
        return request.texts.plain("toast-busy")
    return text


def _belongs(request: Request, table: Table) -> bool:
    """A table's buttons work in its own chat, and in private for those who are at it."""
    if request.where.chat_id == table.venue.chat_id:
        return True
    known = {*game_display.load(request.tx, table.id).panels, *(p.user_id for p in table.players)}
    return request.private and request.actor.id in known


def _tap_table(request: Request, game: Game, button: Button) -> tuple[Game, Toast, Page | None]:
    """Returns the game as it now is, the toast, and the page on which to open a new panel."""
    tx, actor, action = request.tx, request.actor, button.action
    own, ephemeral_id = game_display.load(tx, game.table.id).panels.get(actor.id), None
    if request.private:
        # A solo table's lobby, results and reminders share the chat with its panel.
        elsewhere = game.table.solo and action in {*_DEALS, GameAction.HAND, GameAction.HOUSE_RULES}
        on_panel = own is not None and own.place is Place.PRIVATE and not elsewhere
    else:
        ephemeral_id = ephemeral.id_of(request.tapped)
        on_panel = own is not None and (own.place, own.number) == (Place.GROUP, ephemeral_id)
    if own and own.language != actor.language:
        with game_display.editing(tx, game) as display:
            display.set_language(game.table, actor.id, actor.language)
    service.note_presence(tx, game, actor.id)

    try:
        game, toast, page = _act(request, game, button)
        resend = action in _CHANGES_PANEL or page is not None
    except Refusal as refusal:  # their panel may be out of date
        toast, page, resend = refusal.toast, None, action is not GameAction.UNO
    if on_panel and resend:
        turn_to = None if action is GameAction.PRIVATE else page
        open_panel.resend(tx, game, actor.id, turn_to)
        page = None if turn_to else page

    on_a_panel = ephemeral_id is not None or (request.private and not game.table.solo)
    if on_a_panel and not on_panel and game.table.player(actor.id):
        page = page or (None if action is GameAction.GROUP else Page.HAND)  # that one is abandoned
    return game, toast, page


def _act(request: Request, game: Game, button: Button) -> tuple[Game, Toast, Page | None]:
    tx, actor, table = request.tx, request.actor, game.table
    match button.action:
        case GameAction.HAND:
            require_player(table, actor)
            return game, Toast(), Page.HAND
        case GameAction.MORE:
            return game, Toast(), Page.MENU
        case GameAction.PAGE if button.detail in tuple(Page):
            return game, Toast(), Page(button.detail)
        case GameAction.HOUSE_RULES:
            expect(table.phase is Phase.LOBBY)
            require_host(table, actor)
            return game, Toast(), Page.HOUSE_RULES
        case GameAction.RULES:
            request.reply("rules", rules.in_force(request.chat_texts, table))
            return game, Toast("toast-rules"), None
        case GameAction.PRIVATE | GameAction.GROUP if table.in_group:
            require_player(table, actor)
            with preferences.person(tx, actor.id) as person:
                person.private_hand = button.action is GameAction.PRIVATE
            if person.private_hand:
                return game, Toast(), Page.HAND
            with game_display.editing(tx, game) as display:
                display.forget(actor.id)
            return game, Toast("toast-in-group"), None
        case GameAction.LEAVE if button.detail not in ("", str(actor.id)):
            raise Refusal("not-for-you")
    return _execute(request, table, button)


def _execute(request: Request, table: Table, button: Button) -> tuple[Game, Toast, Page | None]:
    tx, actor, action, command = request.tx, request.actor, button.action, _command(table, button)
    result = service.execute(tx, actor, table.id, command, button.token)
    game = result.state
    if isinstance(command, turns.CheckCards | seating.Remove):
        with game_display.editing(tx, game) as display:
            # After a removal it is the menu, or a double tap would remove the next in the list.
            display.turn_to(actor.id, Page.HAND if action is GameAction.PICK else Page.MENU)
            if isinstance(command, turns.CheckCards) and (own := display.panels.get(actor.id)):
                swapping = button.detail != command.cards
                own.pick = Pick(cards=command.cards, turn_token=button.token, swapping=swapping)
    seated = action in {*_DEALS, GameAction.JOIN} and game.table.player(actor.id)
    toast = Toast() if action is GameAction.SWITCH else result.toast
    return game, toast, Page.HAND if seated else None


def _command(table: Table, button: Button) -> GameCommand:
    detail = button.detail
    match button.action:
        case GameAction.PICK:
            return turns.CheckCards(cards=detail.removesuffix("!"))
        case GameAction.PRESET:
            names = {preset_key(name): name for name in table.on_offer}
            return lobby.ChoosePreset(name=names.get(detail, ""))
        case GameAction.SWITCH:
            switch, _, text = detail.partition("=")
            value = (
                int(text) if text.isdecimal() else {"true": True, "false": False}.get(text, text)
            )
            return house_rules.SetSwitch(switch=switch, value=value)
        case GameAction.REMOVE:  # a button from format 1 carries a person's user id
            ids = {str(key): each.id for each in table.present for key in (each.user_id, each.id)}
            return seating.Remove(player_id=ids.get(detail, 0))
    return button.command(GameCommand)


def _toast_text(request: Request, game: Game, toast: Toast, page: Page | None) -> str:
    said, seen = toasts.said(request.texts, toast), game.seen_by(request.actor.id)
    if seen and toast.key == "refusal-old-button":
        return f"{said} {toasts.standing(request.texts, game.table, seen)}"
    if seen and seen.hand and page is Page.HAND and not said:
        return toasts.hand(request.texts, seen)
    return said
