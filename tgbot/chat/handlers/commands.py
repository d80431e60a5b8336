"""Typed commands."""

import re

from telegram import Update

from tgbot.chat.callback_data import ID
from tgbot.chat.handlers import open_panel, settings
from tgbot.chat.handlers.context import BotContext
from tgbot.chat.handlers.request import Request
from tgbot.chat.screens import welcome
from tgbot.chat.screens.game import rules
from tgbot.clock import MINUTE
from tgbot.games import house_rules, seating, service
from tgbot.games.commands import GameCommand
from tgbot.games.storage import GAMES
from tgbot.games.table import Pace, Phase, Timer
from tgbot.people import preferences
from tgbot.people.actions import Refusal

_HAND_LINK = re.compile(rf"hand_({ID})")
_COMMAND = re.compile(r"/(\w+)(?:@\w+)?[\s:]*(.*)", re.DOTALL)


def split_command(update: Update) -> tuple[str, str]:
    found = _COMMAND.fullmatch(update.message.text or "") if update.message else None
    assert found
    return found[1].lower(), found[2].strip()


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


async def start(context: BotContext, update: Update) -> None:
    _, payload = split_command(update)

    def work(request: Request) -> None:
        if not request.private and payload:  # sent by the "Add me to a group" link
            greet(request)
        elif not request.private:
            request.reply("greeting", welcome.greeting(request.chat_texts))
        elif payload == "settings":
            settings.show(request)
        elif not (link := _HAND_LINK.fullmatch(payload)):
            show_hand_or_welcome(request)
        elif not open_panel.follow_link(request, int(link[1])):
            request.refuse(Refusal("closed"))

    await context.run_for_user(update, work)


async def help_(context: BotContext, update: Update) -> None:
    await context.run_for_user(
        update, lambda v: v.reply("help", welcome.how_to_play(v.chat_texts, v.private))
    )


async def unknown(context: BotContext, update: Update) -> None:
    await context.run_for_user(update, show_hand_or_welcome)


async def show_rules(context: BotContext, update: Update) -> None:
    def work(request: Request) -> None:
        tx, where, texts = request.tx, request.where, request.chat_texts
        game = GAMES.open_at(tx, where.chat_id, where.thread_id)
        if request.private and (not game or game.table.phase is Phase.FINISHED):
            others = [each for each in open_panel.games_in_view(request) if not each.table.solo]
            game = others[0] if len(others) == 1 else game
        if game:
            request.reply("rules", rules.in_force(texts, game.table))
        else:
            with preferences.chat(tx, where.chat_id) as chat:
                request.reply("rules", rules.of_next_table(texts, context.setup, chat))

    await context.run_for_user(update, work)


async def uno(context: BotContext, update: Update) -> None:
    def work(request: Request) -> None:
        if request.private and _in_a_timed_group_game(request) and open_panel.bring_back(request):
            return
        opened = service.open_or_join(request.tx, request.actor, request.venue, context.setup)
        if (table := opened.state.table).solo and table.phase is Phase.PLAYING:
            open_panel.follow_link(request, table.id)

    await context.run_for_user(update, work)


def _in_a_timed_group_game(request: Request) -> bool:
    """A relaxed game lasts for days, and must not keep its players from a solo one."""
    tables = [game.table for game in open_panel.games_in_view(request) if not game.table.solo]
    return any(table.phase is Phase.PLAYING and table.pace is not Pace.RELAXED for table in tables)


async def leave(context: BotContext, update: Update) -> None:
    await context.run_for_user(update, lambda request: _at_the_table(request, seating.AskToLeave()))


async def end(context: BotContext, update: Update) -> None:
    def work(request: Request) -> None:
        # An anonymous admin could not confirm: a tap shows a user who is on no list of admins.
        _at_the_table(request, seating.End() if request.actor.anonymous else seating.AskToEnd())

    await context.run_for_user(update, work)


def _at_the_table(request: Request, command: GameCommand) -> None:
    tx, where = request.tx, request.where
    try:
        if game := GAMES.open_at(tx, where.chat_id, where.thread_id):
            service.execute(tx, request.actor, game.table.id, command)
        elif not (request.private and open_panel.bring_back(request)):
            raise Refusal("no-game")
    except Refusal as refusal:
        request.refuse(refusal)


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
