"""Typed commands."""

import re
from collections.abc import Callable

from telegram import Update

from tgbot.chat.callback_data import ID
from tgbot.chat.handlers import open_panel, settings
from tgbot.chat.handlers.context import BotContext
from tgbot.chat.handlers.request import Request
from tgbot.chat.screens import toasts, welcome
from tgbot.chat.screens.game import rules
from tgbot.chat.screens.screen import Screen, lines
from tgbot.clock import MINUTE
from tgbot.games import opening, seating, service
from tgbot.games.game import Game
from tgbot.games.storage import GAMES
from tgbot.games.table import Pace, Phase
from tgbot.people import preferences
from tgbot.people.actions import Actor, Refusal, Toast
from tgbot.store import slots
from tgbot.store.models import Kind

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
            request.reply("refusal", Screen(request.texts.html("refusal-closed")))

    await context.run_for_user(update, work)


async def help_(context: BotContext, update: Update) -> None:
    await context.run_for_user(
        update, lambda v: v.reply("help", welcome.how_to_play(v.chat_texts, v.private))
    )


async def unknown(context: BotContext, update: Update) -> None:
    await context.run_for_user(update, show_hand_or_welcome)


async def show_rules(context: BotContext, update: Update) -> None:
    def work(request: Request) -> None:
        tx, where, presets = request.tx, request.where, context.setup.presets
        game = GAMES.open_at(tx, where.chat_id, where.thread_id)
        if request.private and (not game or game.phase is Phase.FINISHED):
            playing = slots.owners_in(tx, Kind.GAME, where.chat_id) - {game and game.id}
            game = GAMES.get(tx, playing.pop()) if len(playing) == 1 else game
        if game:
            request.reply("rules", rules.in_force(request.chat_texts, game))
            return
        texts = request.chat_texts
        with preferences.chat(tx, where.chat_id) as chat:
            request.reply("rules", rules.of_next_table(texts, presets, chat))

    await context.run_for_user(update, work)


async def uno(context: BotContext, update: Update) -> None:
    def work(request: Request) -> None:
        if request.private and _in_a_timed_group_game(request) and open_panel.bring_back(request):
            return
        game, _ = opening.call_for_a_game(request.tx, request.where, request.actor, context.setup)
        service.save(request.tx, game)
        if game.solo and game.phase is Phase.PLAYING:
            open_panel.follow_link(request, game.id)

    await context.run_for_user(update, work)


def _in_a_timed_group_game(request: Request) -> bool:
    """A relaxed game lasts for days, and must not keep its players from a solo one."""
    here = slots.owners_in(request.tx, Kind.GAME, request.where.chat_id)
    tables = filter(None, (GAMES.get(request.tx, each) for each in here))
    return any(
        not game.solo and game.phase is Phase.PLAYING and game.pace is not Pace.RELAXED
        for game in tables
    )


async def leave(context: BotContext, update: Update) -> None:
    def act(game: Game, actor: Actor, now: int) -> Toast:
        if actor.anonymous:
            raise Refusal("anonymous")
        return seating.ask_to_leave(game, actor, now)

    await context.run_for_user(update, lambda request: _at_the_table(request, act))


async def end(context: BotContext, update: Update) -> None:
    def act(game: Game, actor: Actor, now: int) -> Toast:
        # An anonymous admin could not confirm: a tap shows a user who is on no list of admins.
        return seating.end(game, actor) if actor.anonymous else seating.ask_to_end(game, actor, now)

    await context.run_for_user(update, lambda request: _at_the_table(request, act))


def _at_the_table(request: Request, act: Callable[[Game, Actor, int], Toast]) -> None:
    tx, where = request.tx, request.where
    try:
        if game := GAMES.open_at(tx, where.chat_id, where.thread_id):
            act(game, request.actor, tx.now)
            service.save(tx, game)
        elif not (request.private and open_panel.bring_back(request)):
            raise Refusal("no-game")
    except Refusal as refusal:
        request.reply("refusal", Screen(lines(toasts.said(request.chat_texts, refusal.toast))))
