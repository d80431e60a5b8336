"""Taps on buttons. Each gets an answer, whatever else happens."""

import asyncio
from dataclasses import dataclass, replace

from telegram import CallbackQuery, Update

from tgbot.answers import Actor, Answer
from tgbot.delivery import ephemeral
from tgbot.handlers import hands
from tgbot.handlers.desk import Desk, answer_tap
from tgbot.handlers.hands import Opening
from tgbot.handlers.visit import Visit
from tgbot.screens import rules, toasts
from tgbot.store import games, moments
from tgbot.table import keeping, opening, tapping
from tgbot.table.game import Game
from tgbot.table.table import Page, Phase, Place
from tgbot.taps import Tap, Verb, read_tap
from tgbot.words import Words

_OFF_THE_PANEL = (Verb.HAND, Verb.START, Verb.NEXT, Verb.REMATCH, Verb.HOUSE_RULES)
# A tap is answered after its panel has opened, as the answer may end our right to open one.
_ANSWER_BY_SECONDS = 10


@dataclass(frozen=True, slots=True)
class Response:
    toast: str
    opening: Opening | None = None


async def on_tap(desk: Desk, update: Update) -> None:
    query = update.callback_query
    assert query
    tap, message = read_tap(query.data or "", Verb), query.message

    def work(visit: Visit) -> Response:
        if tap is None or message is None:
            return Response(visit.words.plain("refusal-old-button"))
        return _respond(visit, desk, tap, message.message_id, ephemeral.id_of(message))

    if response := await desk.handle(update, work):
        # The chat's next update need not wait for this round trip.
        desk.errands.start(_answer(desk, query, response))


async def _answer(desk: Desk, query: CallbackQuery, response: Response) -> None:
    link = None
    if response.opening:
        opened = desk.errands.start(hands.finish_opening(desk, response.opening, query.id))
        await asyncio.wait([opened], timeout=_ANSWER_BY_SECONDS)
        link = opened.result() if opened.done() and not opened.exception() else None
    await answer_tap(query, response.toast, link)


def _respond(
    visit: Visit, desk: Desk, tap: Tap[Verb], message_id: int, ephemeral_id: int | None
) -> Response:
    tx, actor, house = visit.tx, visit.actor, desk.house
    if tap.verb is Verb.READ_RULES and tap.detail in house.presets:
        page = rules.of_preset(visit.chat_words, house.presets, tap.detail)
        visit.reply("rules", page, message_id)
        return Response("")

    game = games.get(tx, tap.target) if tap.target else None
    if game and not _belongs(game, visit):
        return Response(visit.words.plain("refusal-old-button"))
    if game and game.phase is not Phase.CLOSED:
        answer = _tap_table(visit, game, tap, ephemeral_id)
    elif tap.verb is Verb.SOLO and visit.private:
        game, answer = opening.deal_at_once(tx, visit.where, actor, house)
    elif tap.verb in (Verb.PLAY, Verb.REMATCH):
        game, answer = opening.call_for_a_game(tx, visit.where, actor, house)
    else:
        return Response(visit.words.plain("refusal-closed"))

    to_open = None
    if answer.open and game.phase is not Phase.CLOSED:
        asked = tap.verb in (Verb.HAND, Verb.MORE, Verb.PRIVATE, Verb.HOUSE_RULES)
        to_open = hands.begin_opening(visit, game, answer.open, asked)
    toast = _toast(visit.words, game, actor, answer)
    if to_open and not hands.may_open(desk, tx, game, to_open):
        to_open, toast = None, toast or visit.words.plain("refusal-too-fast")
    if not toast and tap.verb in (Verb.MOVE, Verb.PICK) and moments.is_busy(tx):
        toast = visit.words.plain("toast-busy")
    keeping.save(tx, game)
    return Response(toast, to_open)


def _belongs(game: Game, visit: Visit) -> bool:
    """A table's buttons work in its own chat, and in private for those who are at it."""
    user_id = visit.actor.id
    at_table = user_id in game.panels or any(player.id == user_id for player in game.players)
    return visit.where.chat_id == game.chat_id or (visit.private and at_table)


def _tap_table(visit: Visit, game: Game, tap: Tap[Verb], ephemeral_id: int | None) -> Answer:
    own = game.panels.get(visit.actor.id)
    if visit.private:
        # A solo table's lobby, results and reminders share the chat with its panel.
        elsewhere = game.solo and tap.verb in _OFF_THE_PANEL
        on_panel = own is not None and own.place is Place.PRIVATE and not elsewhere
    else:
        on_panel = own is not None and (own.place, own.number) == (Place.GROUP, ephemeral_id)
    answer = tapping.on_tap(visit.tx, game, visit.actor, tap, on_panel)
    if tap.verb is Verb.RULES:
        visit.reply("rules", rules.in_force(visit.chat_words, game))

    on_old_panel = not on_panel and (ephemeral_id is not None or (visit.private and not game.solo))
    if (
        on_old_panel
        and not answer.open
        and game.player(visit.actor.id)
        and tap.verb is not Verb.GROUP
    ):
        return replace(answer, open=Page.HAND)  # nobody keeps that one up to date
    return answer


def _toast(words: Words, game: Game, actor: Actor, answer: Answer) -> str:
    said, seen = toasts.said(words, answer), game.seen_by(actor.id)
    if seen and answer.key == tapping.OLD_BUTTON.key:
        return f"{said} {toasts.standing(words, game, seen)}"
    if seen and seen.hand and answer.open is Page.HAND and not said:
        return toasts.hand(words, seen)
    return said
