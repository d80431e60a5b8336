"""Taps on buttons. Each gets an answer, whatever else happens."""

import asyncio
from dataclasses import dataclass, replace

from telegram import CallbackQuery, Update

from tgbot.chat.callback_data import CallbackData, GameAction, read_callback_data
from tgbot.chat.handlers import game_commands, open_panel
from tgbot.chat.handlers.context import BotContext, answer_tap
from tgbot.chat.handlers.open_panel import PendingPanel
from tgbot.chat.handlers.request import Request
from tgbot.chat.outgoing import ephemeral
from tgbot.chat.screens import toasts
from tgbot.chat.screens.game import rules
from tgbot.games import opening, service
from tgbot.games.game import Game
from tgbot.games.storage import GAMES
from tgbot.games.table import Page, Phase, Place
from tgbot.people.actions import Actor, Toast
from tgbot.store import timestamps
from tgbot.texts import Texts

_OFF_THE_PANEL = (
    GameAction.HAND,
    GameAction.START,
    GameAction.NEXT,
    GameAction.REMATCH,
    GameAction.HOUSE_RULES,
)
# A tap is answered after its panel has opened, as the answer may end our right to open one.
_ANSWER_BY_SECONDS = 10


@dataclass(frozen=True, slots=True)
class Response:
    toast: str
    opening: PendingPanel | None = None


async def on_tap(context: BotContext, update: Update) -> None:
    query = update.callback_query
    assert query
    tap, message = read_callback_data(query.data or "", GameAction), query.message

    def work(request: Request) -> Response:
        if tap is None or message is None:
            return Response(request.texts.plain("refusal-old-button"))
        return _respond(request, context, tap, message.message_id, ephemeral.id_of(message))

    if response := await context.run_for_user(update, work):
        # The chat's next update need not wait for this round trip.
        context.tasks.start(_answer(context, query, response))


async def _answer(context: BotContext, query: CallbackQuery, response: Response) -> None:
    link = None
    if response.opening:
        opened = context.tasks.start(open_panel.finish_opening(context, response.opening, query.id))
        await asyncio.wait([opened], timeout=_ANSWER_BY_SECONDS)
        link = opened.result() if opened.done() and not opened.exception() else None
    await answer_tap(query, response.toast, link)


def _respond(
    request: Request,
    context: BotContext,
    tap: CallbackData[GameAction],
    message_id: int,
    ephemeral_id: int | None,
) -> Response:
    tx, actor, setup = request.tx, request.actor, context.setup
    if tap.action is GameAction.READ_RULES and tap.detail in setup.presets:
        page = rules.of_preset(request.chat_texts, setup.presets, tap.detail)
        request.reply("rules", page, message_id)
        return Response("")

    game = GAMES.get(tx, tap.target) if tap.target else None
    if game and not _belongs(game, request):
        return Response(request.texts.plain("refusal-old-button"))
    if game and game.phase is not Phase.CLOSED:
        answer = _tap_table(request, game, tap, ephemeral_id)
    elif tap.action is GameAction.SOLO and request.private:
        game, answer = opening.deal_at_once(tx, request.where, actor, setup)
    elif tap.action in (GameAction.PLAY, GameAction.REMATCH):
        game, answer = opening.call_for_a_game(tx, request.where, actor, setup)
    else:
        return Response(request.texts.plain("refusal-closed"))

    to_open = None
    if answer.open and game.phase is not Phase.CLOSED:
        asked = tap.action in (
            GameAction.HAND,
            GameAction.MORE,
            GameAction.PRIVATE,
            GameAction.HOUSE_RULES,
        )
        to_open = open_panel.begin_opening(request, game, answer.open, asked)
    toast = _toast(request.texts, game, actor, answer)
    if to_open and not open_panel.may_open(context, tx, game, to_open):
        to_open, toast = None, toast or request.texts.plain("refusal-too-fast")
    if not toast and tap.action in (GameAction.MOVE, GameAction.PICK) and timestamps.is_busy(tx):
        toast = request.texts.plain("toast-busy")
    service.save(tx, game)
    return Response(toast, to_open)


def _belongs(game: Game, request: Request) -> bool:
    """A table's buttons work in its own chat, and in private for those who are at it."""
    user_id = request.actor.id
    at_table = user_id in game.panels or any(player.id == user_id for player in game.players)
    return request.where.chat_id == game.chat_id or (request.private and at_table)


def _tap_table(
    request: Request, game: Game, tap: CallbackData[GameAction], ephemeral_id: int | None
) -> Toast:
    own = game.panels.get(request.actor.id)
    if request.private:
        # A solo table's lobby, results and reminders share the chat with its panel.
        elsewhere = game.solo and tap.action in _OFF_THE_PANEL
        on_panel = own is not None and own.place is Place.PRIVATE and not elsewhere
    else:
        on_panel = own is not None and (own.place, own.number) == (Place.GROUP, ephemeral_id)
    answer = game_commands.on_tap(request.tx, game, request.actor, tap, on_panel)
    if tap.action is GameAction.RULES:
        request.reply("rules", rules.in_force(request.chat_texts, game))

    on_old_panel = not on_panel and (
        ephemeral_id is not None or (request.private and not game.solo)
    )
    if (
        on_old_panel
        and not answer.open
        and game.player(request.actor.id)
        and tap.action is not GameAction.GROUP
    ):
        return replace(answer, open=Page.HAND)  # nobody keeps that one up to date
    return answer


def _toast(texts: Texts, game: Game, actor: Actor, answer: Toast) -> str:
    said, seen = toasts.said(texts, answer), game.seen_by(actor.id)
    if seen and answer.key == game_commands.OLD_BUTTON.key:
        return f"{said} {toasts.standing(texts, game, seen)}"
    if seen and seen.hand and answer.open is Page.HAND and not said:
        return toasts.hand(texts, seen)
    return said
