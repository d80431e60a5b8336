"""Typed commands."""

import re
from collections.abc import Callable

from telegram import Message, Update

from tgbot.answers import Actor, Answer, Refusal
from tgbot.clock import MINUTE
from tgbot.handlers import hands
from tgbot.handlers.desk import Desk, address_of, author_of, sender_of
from tgbot.presets import DEFAULT_PRESET, presets
from tgbot.screens import rules, toasts, welcome
from tgbot.screens.screen import Screen, lines
from tgbot.slots import Address
from tgbot.store import games, preferences, slots
from tgbot.store.database import Tx
from tgbot.table import keeping, opening, seating
from tgbot.table.game import Game
from tgbot.taps import ID
from tgbot.words import Words

_HAND_LINK = re.compile(rf"\S+ hand_({ID})")


def greet(tx: Tx, words: Words, where: Address) -> None:
    """Once, though Telegram tells of the bot's arrival in up to three ways."""
    with preferences.chat(tx, where.chat_id) as chat:
        if tx.now - chat.greeted_at > MINUTE:
            chat.greeted_at = tx.now
            slots.reply(tx, where, "greeting", welcome.greeting(words))


async def start(desk: Desk, update: Update) -> None:
    message, where, words = _message(update), _where(update), desk.words

    def in_group(tx: Tx) -> None:
        if " " in (message.text or ""):  # sent by the "Add me to a group" link
            greet(tx, words, where)
        else:
            slots.reply(tx, where, "greeting", welcome.greeting(words))

    def in_private(tx: Tx) -> None:
        with preferences.person(tx, where.chat_id) as person:
            person.reachable = True
        if not (link := _HAND_LINK.fullmatch(message.text or "")):
            show_the_way(tx, words, where)
        elif not hands.follow_link(tx, int(link[1]), where.chat_id):
            slots.reply(tx, where, "refusal", Screen(words.html("refusal-closed")))

    await desk.handle(update, in_private if where.chat_id > 0 else in_group)


async def help_(desk: Desk, update: Update) -> None:
    where = _where(update)
    screen = welcome.how_to_play(desk.words, private=where.chat_id > 0)
    await desk.handle(update, lambda tx: slots.reply(tx, where, "help", screen))


async def groups_only(desk: Desk, update: Update) -> None:
    await desk.handle(
        update, lambda tx: show_the_way(tx, desk.words, _where(update), "groups-only")
    )


def show_the_way(tx: Tx, words: Words, where: Address, key: str = "welcome") -> None:
    if not hands.bring_back(tx, where.chat_id):
        slots.reply(tx, where, "welcome", welcome.in_private(words, key))


async def show_rules(desk: Desk, update: Update) -> None:
    where = _where(update)

    def work(tx: Tx) -> None:
        game = games.open_at(tx, where.chat_id, where.thread_id)
        if where.chat_id > 0 and (playing := slots.owners_in(tx, keeping.KIND, where.chat_id)):
            game = games.get(tx, playing.pop()) if len(playing) == 1 else None
        with preferences.chat(tx, where.chat_id) as chat:
            preset = chat.preset if chat.preset in presets() else DEFAULT_PRESET
        page = rules.in_force(desk.words, game) if game else rules.of_preset(desk.words, preset)
        slots.reply(tx, where, "rules", page)

    await desk.handle(update, work)


async def uno(desk: Desk, update: Update) -> None:
    actor = sender_of(_message(update))

    def work(tx: Tx) -> None:
        game, _ = opening.call_for_a_game(tx, _where(update), actor, desk.new_seed)
        keeping.save(tx, game)

    await desk.handle(update, work)


async def leave(desk: Desk, update: Update) -> None:
    def act(game: Game, actor: Actor, now: int) -> Answer:
        if sender_of(_message(update)) is None:
            raise Refusal("anonymous")
        return seating.ask_to_leave(game, actor, now)

    await _at_the_table(desk, update, act)


async def end(desk: Desk, update: Update) -> None:
    def act(game: Game, actor: Actor, now: int) -> Answer:
        # An anonymous admin could not confirm: a tap shows a user who is on no list of admins.
        if sender_of(_message(update)) is None:
            return seating.end(game, actor)
        return seating.ask_to_end(game, actor, now)

    await _at_the_table(desk, update, act)


async def _at_the_table(
    desk: Desk, update: Update, act: Callable[[Game, Actor, int], Answer]
) -> None:
    message, where = _message(update), _where(update)

    def work(tx: Tx, actor: Actor) -> None:
        try:
            if not (game := games.open_at(tx, where.chat_id, where.thread_id)):
                raise Refusal("no-game")
            act(game, actor, tx.now)
            keeping.save(tx, game)
        except Refusal as refusal:
            slots.reply(
                tx, where, "refusal", Screen(lines(toasts.said(desk.words, refusal.answer)))
            )

    await desk.handle_as(update, author_of(message, desk.words), work)


def _message(update: Update) -> Message:
    assert update.message
    return update.message


def _where(update: Update) -> Address:
    return address_of(_message(update))
