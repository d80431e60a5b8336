"""Taps on a game's buttons. Each becomes a command, or changes only the tapper's panel."""

from engine.cards import Color
from tgbot.chat.callback_data import CallbackData, GameAction, preset_key
from tgbot.chat.display.game import Page, Panel, Pick, Place
from tgbot.chat.handlers import open_panel
from tgbot.chat.handlers.context import Request
from tgbot.chat.outgoing import ephemeral, game_display
from tgbot.chat.screens import toasts
from tgbot.chat.screens.game import rules
from tgbot.games import house_rules, lobby, seating, service, turns
from tgbot.games.commands import AskingCommand, GameCommand, require_host, require_player
from tgbot.games.game import Game
from tgbot.games.storage import GAMES
from tgbot.games.table import Phase, Table
from tgbot.people import preferences
from tgbot.people.actions import Refusal, Toast, expect
from tgbot.phrases.toasts import said
from tgbot.store import slots, timestamps

Button = CallbackData[GameAction]
Outcome = tuple[Game, Toast, Page | None]  # the last is the page that the tapper should see next

_MOVES = {GameAction.MOVE, GameAction.JUMP, GameAction.UNO}
_OPENS_A_TABLE = {GameAction.PLAY, GameAction.REMATCH, GameAction.SOLO, GameAction.FRIENDS}
_SETUP_PAGES = {GameAction.SETUP: Page.SETUP, GameAction.HOUSE_RULES: Page.HOUSE_RULES}
_ASKS_FOR_PANEL = {GameAction.HAND, GameAction.MORE, GameAction.PRIVATE, *_SETUP_PAGES}
_THEN_TO = {
    GameAction.PICK: Page.HAND,
    GameAction.NUDGE: Page.HAND,
    GameAction.PRESET: Page.RULE_SETS,
    GameAction.REMOVE: Page.MENU,
    GameAction.LET_BACK_IN: Page.MENU,
    GameAction.FORGET_MIX: Page.HOUSE_RULES,
}


def respond(request: Request) -> str:
    button = request.button(GameAction)
    tx, action, setup = request.tx, button.action, request.context.setup
    if action is GameAction.READ_RULES and button.detail in setup.presets:
        screens = rules.of_preset(request.chat_texts, setup, button.detail, request.private)
        request.reply_in_parts("rules", screens, request.tapped.message_id)
        return ""

    game = GAMES.get(tx, button.target) if button.target else None
    expect(game is None or _belongs(request, game.table, action))
    if game and game.table.in_group and request.private:
        language = preferences.language_in(tx, game.table.venue.chat_id, request.actor.id)
        request.texts = request.texts.for_language(language or request.texts.language)
    if game and game.table.phase is not Phase.CLOSED:
        game, toast, page = _tap_table(request, game, button)
    elif action in _OPENS_A_TABLE:
        game, toast, page = _open_table(request, action, game)
    else:
        raise Refusal("closed")

    text = _toast_text(request, game, toast, page)
    if page and game.table.phase is not Phase.CLOSED:
        opened = open_panel.begin(request, game, page, asked=action in _ASKS_FOR_PANEL)
        text = text or ("" if opened else request.texts.plain("refusal-too-fast"))
    if not text and action in (GameAction.MOVE, GameAction.PICK) and timestamps.is_busy(tx):
        return request.texts.plain("toast-busy")
    return text


def _belongs(request: Request, table: Table, action: GameAction) -> bool:
    """A table's buttons work in its own chat, and in private for those who are or were at it."""
    if request.where.chat_id == table.venue.chat_id:
        return True
    display = game_display.load(request.tx, table.id)
    known = {*display.panels, *(note.user_id for note in display.notes)}
    known |= {player.user_id or 0 for player in table.players}
    may_join = table.for_friends and action is GameAction.JOIN  # as anyone may by its link
    return request.private and (request.actor.id in known or may_join)


def _open_table(request: Request, action: GameAction, closed: Game | None) -> Outcome:
    tx, actor, setup = request.tx, request.actor, request.context.setup
    expect(request.private or action not in (GameAction.SOLO, GameAction.FRIENDS))
    if action is GameAction.FRIENDS or (closed and closed.table.for_friends):
        result = service.open_for_friends(tx, actor, setup)
    else:
        start = service.deal_at_once if action is GameAction.SOLO else service.open_or_join
        result = start(tx, actor, request.venue, setup)
    # A game that is already on is shown to them alone, and the board stays where it is.
    return result.state, result.toast, Page.HAND


def _tap_table(request: Request, game: Game, button: Button) -> Outcome:
    """The page that this returns is one on which to open a new panel."""
    tx, actor, action = request.tx, request.actor, button.action
    own, dealt = game_display.load(tx, game.table.id).panels.get(actor.id), game.table.deal_count
    on_panel = own is not None and _is_on(request, own, action)
    service.note_presence(tx, game, actor.id)
    asked = game.table.open_questions.get(actor.id)
    if asked and asked.about == "mix":  # they have turned to something else
        game = service.execute(tx, actor, game.table.id, seating.DropQuestion(asker=actor.id)).state

    try:
        game, toast, page = _act(request, game, button)
        resend = action not in _MOVES and action is not GameAction.GROUP
    except Refusal as refusal:  # their panel may be out of date
        toast, page, resend = refusal.toast, None, action is not GameAction.UNO
    if game.table.deal_count != dealt:
        # A private panel has been posted again. One in the group is left above the last result.
        return (
            game,
            toast,
            None if request.private or not game.table.player(actor.id) else Page.HAND,
        )
    if on_panel and resend:
        turn_to = None if action is GameAction.PRIVATE else page
        open_panel.resend(tx, game, actor.id, turn_to)
        page = None if turn_to else page

    on_old_panel = ephemeral.id_of(request.tapped) is not None or (
        request.private and action in {*_MOVES, GameAction.PICK}
    )
    if on_old_panel and not on_panel and game.table.player(actor.id):
        page = page or Page.HAND
    return game, toast, page


def _is_on(request: Request, own: Panel, action: GameAction) -> bool:
    """Whether the tap was on the tapper's current panel."""
    if not request.private:
        return (own.place, own.number) == (Place.GROUP, ephemeral.id_of(request.tapped))
    if own.place is not Place.PRIVATE or action in (GameAction.HAND, GameAction.JOIN):
        return False
    if action in _MOVES:  # its successor may be on the way
        return True
    slot = slots.showing(request.tx, request.where.chat_id, request.tapped.message_id)
    return slot is not None and slot.name.startswith("panel:")


def _act(request: Request, game: Game, button: Button) -> Outcome:
    tx, actor, table = request.tx, request.actor, game.table
    match button.action:
        case GameAction.HAND:
            require_player(table, actor)
            return game, Toast(), Page.HAND
        case GameAction.WAIT:
            return game, Toast(), None
        case GameAction.MORE:
            return game, Toast(), Page.MENU
        case GameAction.PAGE if button.detail in tuple(Page):
            return game, Toast(), Page(button.detail)
        case GameAction.TICK:
            with game_display.editing(tx, game) as display:
                if own := display.panels.get(actor.id):
                    own.ticked = button.detail
            return game, Toast(), None
        case GameAction.SETUP | GameAction.HOUSE_RULES:
            expect(table.phase is Phase.LOBBY)
            require_host(table, actor)
            return game, Toast(), _SETUP_PAGES[button.action]
        case GameAction.NEW_RULES:  # its command needs the bot's rule sets, which no button holds
            command = service.reopening(tx, actor, table, request.context.setup)
            reopened = service.execute(tx, actor, table.id, command, button.token)
            return reopened.state, reopened.toast, Page.SETUP
        case GameAction.RULES:
            texts = request.texts if request.private else request.chat_texts
            request.reply_in_parts("rules", rules.in_force(texts, table, request.private))
            return game, Toast("toast-rules"), None
        case GameAction.PRIVATE | GameAction.GROUP if table.in_group:
            require_player(table, actor)
            with preferences.person(tx, actor.id) as person:
                person.private_hand = button.action is GameAction.PRIVATE
            if person.private_hand:
                return game, Toast(), Page.HAND
            open_panel.back_to_group(tx, game, actor.id)
            return game, Toast(), None
        case GameAction.JOIN if table.in_group and request.private:
            raise Refusal("join-in-group")  # they may no longer be a member
        case GameAction.LEAVE if button.detail not in ("", str(actor.id)):
            raise Refusal("not-for-you")
    return _execute(request, table, button)


def _execute(request: Request, table: Table, button: Button) -> Outcome:
    tx, actor, action, command = request.tx, request.actor, button.action, _command(table, button)
    if isinstance(command, AskingCommand):
        command.in_private = request.private
    result = service.execute(tx, actor, table.id, command, button.token)
    game = result.state
    if action in _THEN_TO:
        with game_display.editing(tx, game) as display:
            display.turn_to(actor.id, _THEN_TO[action])
            if isinstance(command, turns.CheckCards) and (own := display.panels.get(actor.id)):
                cards, swapping, color = button.detail.partition("!")
                own.pick = Pick(cards=cards, turn_token=button.token, swapping=bool(swapping))
                own.pick.color = Color(color) if color in tuple(Color) else None
    if action is GameAction.REPLACE_MIX:
        request.say(result.toast)
    return game, result.toast, Page.HAND if action is GameAction.JOIN else None


def _command(table: Table, button: Button) -> GameCommand:
    detail = button.detail
    match button.action:
        case GameAction.PICK:
            return turns.CheckCards(cards=detail.partition("!")[0])
        case GameAction.PRESET:
            names = {preset_key(name): name for name in table.on_offer}
            name = names.get(detail.removesuffix("!"), "")
            return lobby.ChoosePreset(name=name, reset=detail.endswith("!"))
        case GameAction.SAVE_MIX:
            return house_rules.AskForMixName()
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
    told, seen = said(request.texts, toast), game.seen_by(request.actor.id)
    if seen and toast.key == "refusal-old-button":
        return f"{told} {toasts.standing(request.texts, game.table, seen)}"
    if seen and seen.hand and page is Page.HAND and not told:
        return toasts.hand(request.texts, seen)
    return told
