"""What each of a table's buttons does."""

from dataclasses import replace
from enum import Enum
from typing import TypeVar

from tgbot.chat.callback_data import FOR_ONE_TURN, NEVER_STALE, CallbackData, GameAction
from tgbot.chat.display import panels
from tgbot.games import house_rules, lobby, seating, timers, turns
from tgbot.games.game import Game
from tgbot.games.permissions import require_host, require_player
from tgbot.games.table import Level, Pace, Page, Phase
from tgbot.people import preferences
from tgbot.people.actions import Actor, Refusal, Toast
from tgbot.people.preferences import Chat
from tgbot.store.database import Tx

Choice = TypeVar("Choice", bound=Enum)

OLD_BUTTON = Refusal("old-button").toast


def on_tap(
    tx: Tx, game: Game, actor: Actor, tap: CallbackData[GameAction], on_panel: bool
) -> Toast:
    """Act on the game. Even a refused tap shows that its player is there, and mends their panel."""
    panels.meet(game, actor)
    timers.welcome_back(game, actor.id, tx.now)
    try:
        _require_current(game, tap)
        answer = _act(tx, game, actor, tap)
        redraw = (
            tap.action
            in (GameAction.PICK, GameAction.REMOVE, GameAction.SWITCH, GameAction.FORGET_MIX)
            or answer.open is not None
        )
    except Refusal as refusal:
        answer, redraw = refusal.toast, tap.action is not GameAction.UNO
    if on_panel and redraw:
        panels.touch(game, actor.id, tx.now)
    if on_panel and answer.open and tap.action is not GameAction.PRIVATE:
        panels.turn_to(game, actor.id, answer.open)
        return replace(answer, open=None)
    return answer


def _require_current(game: Game, tap: CallbackData[GameAction]) -> None:
    current = game.token if tap.action in FOR_ONE_TURN else game.deals
    if tap.action not in NEVER_STALE and tap.token != current:
        raise Refusal("old-button")


def _act(tx: Tx, game: Game, actor: Actor, tap: CallbackData[GameAction]) -> Toast:
    now = tx.now
    match tap.action:
        case GameAction.MOVE:
            return turns.make_move(game, actor, tap.detail, now)
        case GameAction.PICK:
            return turns.pick(game, actor, tap.detail)
        case GameAction.UNO:
            return turns.say_uno(game, actor, now)
        case GameAction.NUDGE:
            return turns.nudge(game, actor, now)
        case GameAction.JUMP:
            return turns.jump_in(game, actor, tap.detail, now)
        case GameAction.HAND:
            require_player(game, actor)
            return Toast(open=Page.HAND)
        case GameAction.PRIVATE | GameAction.GROUP if not game.solo:
            return _move_hand(tx, game, actor, private=tap.action is GameAction.PRIVATE)
        case GameAction.RULES:
            return Toast("toast-rules")
        case GameAction.MORE:
            return Toast(open=Page.MENU)
        case GameAction.PAGE:
            return Toast(open=_read(Page, tap.detail))
        case GameAction.JOIN:
            return seating.join(game, actor, now)
        case GameAction.LEAVE if tap.detail not in ("", str(actor.id)):
            raise Refusal("not-for-you")
        case GameAction.LEAVE:
            return seating.leave(game, actor, now)
        case GameAction.REMOVE if tap.detail.removeprefix("-").isdecimal():
            return seating.remove(game, actor, int(tap.detail), now)
        case GameAction.END:
            return seating.end(game, actor)
        case GameAction.KEEP:
            return seating.keep_playing(game, actor)
        case GameAction.NEXT:
            return lobby.next_round(game, actor, now)
        case GameAction.REMATCH:
            return lobby.rematch(game, actor, now)
        case _ if game.phase is Phase.LOBBY:
            with preferences.chat(tx, game.chat_id) as chat:
                answer = _set_up(game, actor, chat, tap, now)
                lobby.remember_choices(game, chat)
            return answer
    raise Refusal("old-button")


def _move_hand(tx: Tx, game: Game, actor: Actor, private: bool) -> Toast:
    require_player(game, actor)
    with preferences.person(tx, actor.id) as person:
        person.private_hand = private
    if private:
        return Toast(open=Page.HAND)
    game.refused_once.discard(actor.id)
    game.no_ephemerals.discard(actor.id)
    game.panels.pop(actor.id, None)
    return Toast("toast-in-group")


def _set_up(game: Game, actor: Actor, chat: Chat, tap: CallbackData[GameAction], now: int) -> Toast:
    match tap.action:
        case GameAction.PRESET:
            return lobby.choose_preset(game, actor, tap.detail, now)
        case GameAction.PACE:
            return lobby.choose_pace(game, actor, _read(Pace, tap.detail), now)
        case GameAction.LENGTH:
            return lobby.choose_length(game, actor, tap.detail == "1", now)
        case GameAction.HOUSE_RULES:
            require_host(game, actor)
            return Toast(open=Page.HOUSE_RULES)
        case GameAction.SWITCH:
            return house_rules.set_switch(game, actor, tap.detail, now)
        case GameAction.SAVE_MIX:
            return house_rules.ask_for_name(game, actor, now)
        case GameAction.FORGET_MIX:
            return house_rules.forget_mix(game, actor, chat)
        case GameAction.ADD_COMPUTER:
            return lobby.add_computer(game, actor, now)
        case GameAction.DROP_COMPUTER:
            return lobby.drop_computer(game, actor, now)
        case GameAction.LEVEL:
            return lobby.choose_level(game, actor, _read(Level, tap.detail), now)
        case GameAction.START:
            return lobby.start(game, actor, now)
    raise Refusal("old-button")


def _read(kind: type[Choice], text: str) -> Choice:
    for choice in kind:
        if str(choice.value) == text:
            return choice
    raise Refusal("old-button")
