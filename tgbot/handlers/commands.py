"""Typed commands."""

import re
from collections.abc import Callable

from telegram import Update

from tgbot.answers import Actor, Answer, Refusal
from tgbot.clock import MINUTE
from tgbot.handlers import hands, options
from tgbot.handlers.desk import Desk
from tgbot.handlers.visit import Visit
from tgbot.screens import rules, toasts, welcome
from tgbot.screens.screen import Screen, lines
from tgbot.store import games, preferences, slots
from tgbot.table import keeping, opening, seating
from tgbot.table.game import Game
from tgbot.table.table import Pace, Phase
from tgbot.taps import ID

_HAND_LINK = re.compile(rf"hand_({ID})")
_COMMAND = re.compile(r"/(\w+)(?:@\w+)?[\s:]*(.*)", re.DOTALL)


def split_command(update: Update) -> tuple[str, str]:
    found = _COMMAND.fullmatch(update.message.text or "") if update.message else None
    assert found
    return found[1].lower(), found[2].strip()


def greet(visit: Visit) -> None:
    """Once, though Telegram tells of the bot's arrival in up to three ways."""
    screen = welcome.greeting(visit.chat_words)
    with preferences.chat(visit.tx, visit.where.chat_id) as chat:
        if visit.tx.now - chat.greeted_at > MINUTE:
            chat.greeted_at = visit.tx.now
            visit.reply("greeting", screen)


def show_the_way(visit: Visit) -> None:
    """For anything typed in private that means nothing else."""
    if not hands.bring_back(visit):
        visit.reply("welcome", welcome.in_private(visit.words))


async def start(desk: Desk, update: Update) -> None:
    _, payload = split_command(update)

    def work(visit: Visit) -> None:
        if not visit.private and payload:  # sent by the "Add me to a group" link
            greet(visit)
        elif not visit.private:
            visit.reply("greeting", welcome.greeting(visit.chat_words))
        elif payload == "settings":
            options.show(visit)
        elif not (link := _HAND_LINK.fullmatch(payload)):
            show_the_way(visit)
        elif not hands.follow_link(visit, int(link[1])):
            visit.reply("refusal", Screen(visit.words.html("refusal-closed")))

    await desk.handle(update, work)


async def help_(desk: Desk, update: Update) -> None:
    await desk.handle(
        update, lambda v: v.reply("help", welcome.how_to_play(v.chat_words, v.private))
    )


async def unknown(desk: Desk, update: Update) -> None:
    await desk.handle(update, show_the_way)


async def show_rules(desk: Desk, update: Update) -> None:
    def work(visit: Visit) -> None:
        tx, where, presets = visit.tx, visit.where, desk.house.presets
        game = games.open_at(tx, where.chat_id, where.thread_id)
        if visit.private and (not game or game.phase is Phase.FINISHED):
            playing = slots.owners_in(tx, keeping.KIND, where.chat_id) - {game and game.id}
            game = games.get(tx, playing.pop()) if len(playing) == 1 else game
        if game:
            visit.reply("rules", rules.in_force(visit.chat_words, game))
            return
        words = visit.chat_words
        with preferences.chat(tx, where.chat_id) as chat:
            visit.reply("rules", rules.of_next_table(words, presets, chat))

    await desk.handle(update, work)


async def uno(desk: Desk, update: Update) -> None:
    def work(visit: Visit) -> None:
        if visit.private and _in_a_timed_group_game(visit) and hands.bring_back(visit):
            return
        game, _ = opening.call_for_a_game(visit.tx, visit.where, visit.actor, desk.house)
        keeping.save(visit.tx, game)
        if game.solo and game.phase is Phase.PLAYING:
            hands.follow_link(visit, game.id)

    await desk.handle(update, work)


def _in_a_timed_group_game(visit: Visit) -> bool:
    """A relaxed game lasts for days, and must not keep its players from a solo one."""
    here = slots.owners_in(visit.tx, keeping.KIND, visit.where.chat_id)
    tables = filter(None, (games.get(visit.tx, each) for each in here))
    return any(
        not game.solo and game.phase is Phase.PLAYING and game.pace is not Pace.RELAXED
        for game in tables
    )


async def leave(desk: Desk, update: Update) -> None:
    def act(game: Game, actor: Actor, now: int) -> Answer:
        if actor.anonymous:
            raise Refusal("anonymous")
        return seating.ask_to_leave(game, actor, now)

    await desk.handle(update, lambda visit: _at_the_table(visit, act))


async def end(desk: Desk, update: Update) -> None:
    def act(game: Game, actor: Actor, now: int) -> Answer:
        # An anonymous admin could not confirm: a tap shows a user who is on no list of admins.
        return seating.end(game, actor) if actor.anonymous else seating.ask_to_end(game, actor, now)

    await desk.handle(update, lambda visit: _at_the_table(visit, act))


def _at_the_table(visit: Visit, act: Callable[[Game, Actor, int], Answer]) -> None:
    tx, where = visit.tx, visit.where
    try:
        if game := games.open_at(tx, where.chat_id, where.thread_id):
            act(game, visit.actor, tx.now)
            keeping.save(tx, game)
        elif not (visit.private and hands.bring_back(visit)):
            raise Refusal("no-game")
    except Refusal as refusal:
        visit.reply("refusal", Screen(lines(toasts.said(visit.chat_words, refusal.answer))))
