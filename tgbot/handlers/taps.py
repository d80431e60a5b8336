"""Taps on buttons. Each gets an answer, whatever else happens."""

from contextlib import suppress
from dataclasses import dataclass, replace

from telegram import CallbackQuery, Update

from tgbot.answers import Actor, Answer
from tgbot.delivery import ephemeral
from tgbot.handlers import hands
from tgbot.handlers.desk import Desk, actor_of, address_of, answer_tap
from tgbot.handlers.hands import Opening
from tgbot.presets import presets
from tgbot.screens import rules, toasts
from tgbot.slots import Address
from tgbot.store import games, slots
from tgbot.store.database import StoreError, Tx
from tgbot.table import keeping, opening, tapping
from tgbot.table.game import Game
from tgbot.table.table import Page, Phase, Place
from tgbot.taps import Tap, Verb, read_tap
from tgbot.words import Words


@dataclass(frozen=True, slots=True)
class Response:
    toast: str
    opening: Opening | None = None


@dataclass(frozen=True, slots=True)
class Source:
    """The message that a button was on."""

    address: Address
    message_id: int
    ephemeral_id: int | None

    @property
    def private(self) -> bool:
        return self.address.chat_id > 0


async def on_tap(desk: Desk, update: Update) -> None:
    query = update.callback_query
    assert query
    tap, message = read_tap(query.data or "", Verb), query.message

    def work(tx: Tx, actor: Actor) -> Response:
        if tap is None or message is None:
            return Response(desk.words.plain("refusal-old-button"))
        source = Source(address_of(message), message.message_id, ephemeral.id_of(message))
        return _respond(tx, desk, actor, tap, source)

    if response := await desk.handle_as(update, actor_of(query.from_user), work):
        # The chat's next update need not wait for this round trip.
        desk.errands.start(_answer(desk, query, response))


async def _answer(desk: Desk, query: CallbackQuery, response: Response) -> None:
    link = None
    if response.opening:
        with suppress(StoreError):
            link = await hands.finish_opening(desk, response.opening, query.id)
    await answer_tap(query, response.toast, link)


def _respond(tx: Tx, desk: Desk, actor: Actor, tap: Tap[Verb], source: Source) -> Response:
    words = desk.words
    if tap.verb is Verb.READ_RULES and tap.detail in presets():
        page = rules.of_preset(words, tap.detail)
        slots.reply(tx, source.address, "rules", page, source.message_id)
        return Response("")

    game = games.get(tx, tap.target) if tap.target else None
    if game and not _belongs(game, actor, source):
        return Response(words.plain("refusal-old-button"))
    if game and game.phase is not Phase.CLOSED:
        answer = _tap_table(tx, words, game, actor, tap, source)
    elif tap.verb in (Verb.PLAY, Verb.REMATCH) and not source.private:
        game, answer = opening.call_for_a_game(tx, source.address, actor, desk.new_seed)
    else:
        return Response(words.plain("refusal-closed"))

    to_open = None
    if answer.open and game.phase is not Phase.CLOSED:
        asked = tap.verb in (Verb.HAND, Verb.MORE, Verb.PRIVATE)
        to_open = hands.begin_opening(tx, game, actor.id, answer.open, source.private, asked)
    keeping.save(tx, game)
    return Response(_toast(words, game, actor, answer), to_open)


def _belongs(game: Game, actor: Actor, source: Source) -> bool:
    """A table's buttons work in its own chat, and in private for those who are at it."""
    if source.private:
        return actor.id in game.panels or any(player.id == actor.id for player in game.players)
    return source.address.chat_id == game.chat_id


def _tap_table(
    tx: Tx, words: Words, game: Game, actor: Actor, tap: Tap[Verb], source: Source
) -> Answer:
    own = game.panels.get(actor.id)
    if source.private:
        on_panel = own is not None and own.place is Place.PRIVATE
    else:
        on_panel = own is not None and (own.place, own.number) == (Place.GROUP, source.ephemeral_id)
    answer = tapping.on_tap(tx, game, actor, tap, on_panel)
    if tap.verb is Verb.RULES:
        slots.reply(tx, source.address, "rules", rules.in_force(words, game))

    on_old_panel = not on_panel and (source.private or source.ephemeral_id is not None)
    if on_old_panel and not answer.open and game.player(actor.id) and tap.verb is not Verb.GROUP:
        return replace(answer, open=Page.HAND)  # nobody keeps that one up to date
    return answer


def _toast(words: Words, game: Game, actor: Actor, answer: Answer) -> str:
    said, seen = toasts.said(words, answer), game.seen_by(actor.id)
    if seen and answer.key == tapping.OLD_BUTTON.key:
        return f"{said} {toasts.standing(words, game, seen)}"
    if seen and seen.hand and answer.open is Page.HAND and not said:
        return toasts.hand(words, seen)
    return said
