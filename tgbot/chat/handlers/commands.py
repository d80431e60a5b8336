"""Typed commands for games. Each is given the text that follows its name."""

import re

from tgbot.chat.callback_data import ID
from tgbot.chat.handlers import open_panel, settings
from tgbot.chat.handlers.context import Request
from tgbot.chat.screens import toasts, welcome
from tgbot.chat.screens.game import rules
from tgbot.chat.screens.screen import Screen, lines
from tgbot.clock import MINUTE
from tgbot.games import house_rules, seating, service
from tgbot.games.commands import GameCommand
from tgbot.games.storage import GAMES
from tgbot.games.table import Pace, Phase, Timer
from tgbot.people import preferences
from tgbot.people.actions import Refusal

_HAND_LINK = re.compile(rf"hand_({ID})")


def greet(request: Request) -> None:
    """Once, though Telegram tells of the bot's arrival in up to three ways."""
    screen = welcome.greeting(request.chat_texts)
    with preferences.chat(request.tx, request.where.chat_id) as chat:
        if request.tx.now - chat.greeted_at > MINUTE:
            chat.greeted_at = request.tx.now
            request.reply("greeting", screen)


def show_hand_or_welcome(request: Request) -> None:
    """For anything typed in private that means nothing else."""
    if not open_panel.bring_back(request):
        request.reply("welcome", welcome.in_private(request.texts))


def start(request: Request, payload: str) -> None:
    if not request.private and payload:  # sent by the "Add me to a group" link
        greet(request)
    elif not request.private:
        request.reply("greeting", welcome.greeting(request.chat_texts))
    elif payload == "settings":
        settings.show(request)
    elif not (link := _HAND_LINK.fullmatch(payload)):
        show_hand_or_welcome(request)
    elif not open_panel.follow_link(request, int(link[1])):
        raise Refusal("closed")


def show_help(request: Request, _: str) -> None:
    request.reply("help", welcome.how_to_play(request.chat_texts, request.private))


def show_rules(request: Request, _: str) -> None:
    tx, where, texts = request.tx, request.where, request.chat_texts
    game = GAMES.open_at(tx, where.chat_id, where.thread_id)
    if request.private and (not game or game.table.phase is Phase.FINISHED):
        others = [each for each in open_panel.games_in_view(request) if not each.table.solo]
        game = others[0] if len(others) == 1 else game
    if game:
        request.reply("rules", rules.in_force(texts, game.table))
    else:
        with preferences.chat(tx, where.chat_id) as chat:
            request.reply("rules", rules.of_next_table(texts, request.context.setup, chat))


def uno(request: Request, _: str) -> None:
    if request.private and _in_a_timed_group_game(request) and open_panel.bring_back(request):
        return
    opened = service.open_or_join(request.tx, request.actor, request.venue, request.context.setup)
    if (table := opened.state.table).solo and table.phase is Phase.PLAYING:
        open_panel.follow_link(request, table.id)


def join(request: Request, _: str) -> None:
    """As /uno, but it also takes a seat at a game that has begun."""
    game = GAMES.open_at(request.tx, request.where.chat_id, request.where.thread_id)
    if game and game.table.phase in (Phase.PLAYING, Phase.BETWEEN_ROUNDS) and not request.private:
        joined = service.execute(request.tx, request.actor, game.table.id, seating.Join())
        said = toasts.said(request.chat_texts, joined.toast)
        request.reply(f"joined:{request.actor.id}", Screen(lines(said)))
    else:
        uno(request, "")


def _in_a_timed_group_game(request: Request) -> bool:
    """A relaxed game lasts for days, and must not keep its players from a solo one."""
    tables = [game.table for game in open_panel.games_in_view(request) if not game.table.solo]
    return any(table.phase is Phase.PLAYING and table.pace is not Pace.RELAXED for table in tables)


def leave(request: Request, _: str) -> None:
    _at_the_table(request, seating.AskToLeave())


def end(request: Request, _: str) -> None:
    # An anonymous admin could not confirm: a tap shows a user who is on no list of admins.
    _at_the_table(request, seating.End() if request.actor.anonymous else seating.AskToEnd())


def _at_the_table(request: Request, command: GameCommand) -> None:
    if game := GAMES.open_at(request.tx, request.where.chat_id, request.where.thread_id):
        service.execute(request.tx, request.actor, game.table.id, command)
    elif not (request.private and open_panel.bring_back(request)):
        raise Refusal("no-game")


def name_the_mix(request: Request, text: str) -> bool:
    """Returns False if this chat's table is not asking for a name."""
    tx, actor = request.tx, request.actor
    game = GAMES.open_at(tx, request.where.chat_id, request.where.thread_id)
    question = game.table.question if game and Timer.QUESTION in game.table.timers else None
    if not (game and question and question.about == "mix"):
        return False
    try:
        service.execute(tx, actor, game.table.id, house_rules.SaveMix(name=text))
    except Refusal as refusal:  # this is refused in turn if they are not the host
        again = house_rules.AskForMixName(complaint=refusal.reason)
        service.execute(tx, actor, game.table.id, again)
    return True
