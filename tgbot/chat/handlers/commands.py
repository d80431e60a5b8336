"""Typed commands for games. Each is given the text that follows its name."""

import re

from tgbot.app_links import Place
from tgbot.chat.callback_data import ID, GameAction
from tgbot.chat.handlers import open_panel, settings
from tgbot.chat.handlers.context import Request
from tgbot.chat.outgoing import game_display
from tgbot.chat.screens import welcome
from tgbot.chat.screens.game import notices, rules
from tgbot.chat.screens.scorepad import rules as sheet_rules
from tgbot.clock import MINUTE
from tgbot.games import house_rules, seating, service
from tgbot.games.commands import AskingCommand
from tgbot.games.game import Game
from tgbot.games.storage import GAMES
from tgbot.games.table import Pace, Phase, Table
from tgbot.people import preferences
from tgbot.people.actions import Refusal
from tgbot.phrases.names import table_name
from tgbot.scorepads.storage import PADS

_TABLE_LINK = re.compile(rf"(hand|join)_({ID})")
_MOST_LISTED = 20  # tables


def greet(request: Request) -> None:
    """Once, though Telegram tells of the bot's arrival in up to three ways."""
    screen = welcome.greeting(request.chat_texts)
    with preferences.chat(request.tx, request.where.chat_id) as chat:
        if request.tx.now - chat.greeted_at > MINUTE:
            chat.greeted_at = request.tx.now
            request.reply("greeting", screen)


def show_hand_or_welcome(request: Request) -> None:
    """For anything typed in private that means nothing else."""
    unfinished = [
        g for g in open_panel.games_in_view(request) if g.table.phase is not Phase.FINISHED
    ]
    if not open_panel.bring_back(request, unfinished):
        _welcome(request)


def _welcome(request: Request) -> None:
    tables = [game.table for game in service.seated_at(request.tx, request.actor.id)]
    tables = [table for table in tables if table.phase is not Phase.FINISHED][:_MOST_LISTED]
    screen = (
        welcome.back_again(request.texts, tables) if tables else welcome.in_private(request.texts)
    )
    request.reply("welcome", screen)


def _against_the_clock(request: Request) -> list[Game]:
    """A game that lasts for days must not keep its players from starting another."""
    playing = [
        game for game in open_panel.games_in_view(request) if game.table.phase is Phase.PLAYING
    ]
    return [game for game in playing if game.table.pace < Pace.RELAXED]


def start(request: Request, payload: str) -> None:
    if not request.private and payload:  # sent by the "Add me to a group" link
        greet(request)
    elif not request.private:
        request.reply("greeting", welcome.greeting(request.chat_texts))
    elif payload == "settings":
        settings.show(request)
    elif payload.startswith("app_"):
        _offer_the_app(request, payload.removeprefix("app_"))
    elif link := _TABLE_LINK.fullmatch(payload):
        _follow_link(request, int(link[2]), joining=link[1] == "join")
    elif not open_panel.bring_back(
        request, open_panel.awaiting(request, _against_the_clock(request))
    ):
        _welcome(request)


def _offer_the_app(request: Request, key: str) -> None:
    links = request.texts.links
    match links.read(key) if links else None:
        case (Place.SHEET | Place.LEAGUE) as place, its_id:
            request.reply("app", welcome.to_the_app(request.texts, place, its_id))
        case Place.TABLE, game_id if (
            game := GAMES.get(request.tx, game_id)
        ) and game.table.phase is not Phase.CLOSED:
            name = table_name(request.texts, game.table)
            request.reply(
                "app", welcome.to_the_app(request.texts, Place.TABLE, game_id, table=name)
            )
        case _:
            request.reply("welcome", welcome.in_private(request.texts, "welcome-table-gone"))


def _follow_link(request: Request, game_id: int, joining: bool) -> None:
    game = GAMES.get(request.tx, game_id)
    if not game or game.table.phase is Phase.CLOSED:
        request.reply("welcome", welcome.in_private(request.texts, "welcome-table-gone"))
        return
    if joining and game.table.for_friends:
        service.execute(request.tx, request.actor, game_id, seating.Join())
    if not open_panel.follow_link(request, game_id):
        raise Refusal("not-playing")


def friends(request: Request, _: str) -> None:
    if not request.private:
        uno(request, "")
        return
    opened = service.open_for_friends(request.tx, request.actor, request.context.setup)
    open_panel.follow_link(request, opened.state.table.id)


def show_help(request: Request, _: str) -> None:
    request.reply("help", welcome.how_to_play(request.chat_texts, request.private))


def show_rules(request: Request, _: str) -> None:
    tx, where, texts = request.tx, request.where, request.chat_texts
    game = GAMES.open_at(tx, where.chat_id, where.thread_id)
    if request.private:
        in_view = open_panel.games_in_view(request)
        game = max(in_view, key=lambda game: _how_pressing(game.table), default=None)
    pad = PADS.open_at(tx, where.chat_id, where.thread_id)
    if pad and not pad.over and (not game or game.table.phase is Phase.FINISHED or game.table.solo):
        request.reply("rules", sheet_rules.of_sheet(texts, pad))
    elif game:
        request.reply_in_parts("rules", rules.in_force(texts, game.table, request.private))
    else:
        with preferences.chat(tx, where.chat_id) as chat:
            screens = rules.of_next_table(texts, request.context.setup, chat, request.private)
        request.reply_in_parts("rules", screens)


def _how_pressing(table: Table) -> tuple[bool, int]:
    return table.phase is not Phase.FINISHED, -table.pace


def uno(request: Request, _: str) -> None:
    tx, where = request.tx, request.where
    if request.private and open_panel.bring_back(request, _against_the_clock(request)):
        return
    was_open = GAMES.open_at(tx, where.chat_id, where.thread_id)
    game = service.open_or_join(tx, request.actor, request.venue, request.context.setup).state
    if request.private:
        open_panel.follow_link(request, game.table.id)
    elif was_open and was_open.table.id == game.table.id:
        with game_display.editing(tx, game) as display:
            display.repost(game.table)


def join(request: Request, _: str) -> None:
    """As /uno, but it also takes a seat at a game that has begun."""
    game = GAMES.open_at(request.tx, request.where.chat_id, request.where.thread_id)
    if game and game.table.phase is not Phase.LOBBY and not request.private:
        request.say(service.execute(request.tx, request.actor, game.table.id, seating.Join()).toast)
    else:
        uno(request, "")


def leave(request: Request, _: str) -> None:
    _ask(request, GameAction.ASK_LEAVE, seating.AskToLeave(in_private=request.private))


def end(request: Request, _: str) -> None:
    game = GAMES.open_at(request.tx, request.where.chat_id, request.where.thread_id)
    if game and request.actor.anonymous:
        # An anonymous admin could not confirm: a tap shows a user who is on no list of admins.
        service.execute(request.tx, request.actor, game.table.id, seating.End())
    else:
        _ask(request, GameAction.ASK_END, seating.AskToEnd(in_private=request.private))


def _ask(request: Request, action: GameAction, command: AskingCommand) -> None:
    tx, actor = request.tx, request.actor
    tables = [game.table for game in _games_meant(request)]
    tables = [table for table in tables if table.phase is not Phase.FINISHED] or tables
    if action is GameAction.ASK_END:
        tables = [table for table in tables if table.in_group or table.is_host(actor.id)] or tables[
            :1
        ]
    if not tables:
        raise Refusal("no-game")
    if len(tables) > 1:
        request.reply(action, notices.which_table(request.texts, tables[:_MOST_LISTED], action))
        return
    if game := GAMES.get(tx, tables[0].id):
        service.note_presence(tx, game, actor.id)  # so the question is put here, and not in the app
    gets_a_note = game_display.load(tx, tables[0].id).in_private(actor.id)
    toast = service.execute(tx, actor, tables[0].id, command).toast
    if toast.key and request.private and not gets_a_note:
        request.say(toast)


def _games_meant(request: Request) -> list[Game]:
    if request.private:
        return service.seated_at(request.tx, request.actor.id)
    game = GAMES.open_at(request.tx, request.where.chat_id, request.where.thread_id)
    return [game] if game else []


def cancel(request: Request) -> bool:
    """Returns False if no table has asked them anything."""
    actor = request.actor
    asking = [game.table for game in _games_meant(request) if actor.id in game.table.open_questions]
    for table in asking:
        service.execute(request.tx, actor, table.id, seating.DropQuestion(asker=actor.id))
    return bool(asking)


def name_the_mix(request: Request, text: str) -> bool:
    """Returns False if no table is asking for a name here."""
    tx, actor, private = request.tx, request.actor, request.private

    def is_asking(table: Table) -> bool:
        return any(
            question.about == "mix" and (asker == actor.id or not private)
            for asker, question in table.open_questions.items()
            if (question.in_private or not table.in_group) == private
        )

    if not (table := next(filter(is_asking, (g.table for g in _games_meant(request))), None)):
        return False
    try:
        saved = service.execute(
            tx, actor, table.id, house_rules.SaveMix(name=text, in_private=private)
        )
    except Refusal as refusal:  # this is refused in turn if they are not the host
        again = house_rules.AskForMixName(complaint=refusal.reason, in_private=private)
        service.execute(tx, actor, table.id, again)
        return True
    if saved.toast.key:
        request.say(saved.toast)
    return True
