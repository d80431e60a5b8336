"""What each of a table's buttons does."""

from dataclasses import replace
from enum import Enum
from typing import TypeVar

from tgbot.answers import Actor, Answer, Refusal
from tgbot.people.preferences import Chat
from tgbot.store import preferences
from tgbot.store.database import Tx
from tgbot.table import clocks, house_rules, lobby, panels, play, seating
from tgbot.table.game import Game
from tgbot.table.rights import require_host, require_player
from tgbot.table.table import Level, Pace, Page, Phase
from tgbot.taps import AGELESS, FOR_ONE_TURN, Tap, Verb

Choice = TypeVar("Choice", bound=Enum)

OLD_BUTTON = Refusal("old-button").answer


def on_tap(tx: Tx, game: Game, actor: Actor, tap: Tap[Verb], on_panel: bool) -> Answer:
    """Act on the game. Even a refused tap shows that its player is there, and mends their panel."""
    panels.meet(game, actor)
    clocks.welcome_back(game, actor.id, tx.now)
    try:
        _require_current(game, tap)
        answer = _act(tx, game, actor, tap)
        redraw = (
            tap.verb in (Verb.PICK, Verb.REMOVE, Verb.SWITCH, Verb.FORGET_MIX)
            or answer.open is not None
        )
    except Refusal as refusal:
        answer, redraw = refusal.answer, tap.verb is not Verb.UNO
    if on_panel and redraw:
        panels.touch(game, actor.id, tx.now)
    if on_panel and answer.open and tap.verb is not Verb.PRIVATE:
        panels.turn_to(game, actor.id, answer.open)
        return replace(answer, open=None)
    return answer


def _require_current(game: Game, tap: Tap[Verb]) -> None:
    current = game.token if tap.verb in FOR_ONE_TURN else game.deals
    if tap.verb not in AGELESS and tap.token != current:
        raise Refusal("old-button")


def _act(tx: Tx, game: Game, actor: Actor, tap: Tap[Verb]) -> Answer:
    now = tx.now
    match tap.verb:
        case Verb.MOVE:
            return play.make_move(game, actor, tap.detail, now)
        case Verb.PICK:
            return play.pick(game, actor, tap.detail)
        case Verb.UNO:
            return play.say_uno(game, actor, now)
        case Verb.NUDGE:
            return play.nudge(game, actor, now)
        case Verb.JUMP:
            return play.jump_in(game, actor, tap.detail, now)
        case Verb.HAND:
            require_player(game, actor)
            return Answer(open=Page.HAND)
        case Verb.PRIVATE | Verb.GROUP if not game.solo:
            return _move_hand(tx, game, actor, private=tap.verb is Verb.PRIVATE)
        case Verb.RULES:
            return Answer("toast-rules")
        case Verb.MORE:
            return Answer(open=Page.MENU)
        case Verb.PAGE:
            return Answer(open=_read(Page, tap.detail))
        case Verb.JOIN:
            return seating.join(game, actor, now)
        case Verb.LEAVE if tap.detail not in ("", str(actor.id)):
            raise Refusal("not-for-you")
        case Verb.LEAVE:
            return seating.leave(game, actor, now)
        case Verb.REMOVE if tap.detail.removeprefix("-").isdecimal():
            return seating.remove(game, actor, int(tap.detail), now)
        case Verb.END:
            return seating.end(game, actor)
        case Verb.KEEP:
            return seating.keep_playing(game, actor)
        case Verb.NEXT:
            return lobby.next_round(game, actor, now)
        case Verb.REMATCH:
            return lobby.rematch(game, actor, now)
        case _ if game.phase is Phase.LOBBY:
            with preferences.chat(tx, game.chat_id) as chat:
                answer = _set_up(game, actor, chat, tap, now)
                lobby.remember_choices(game, chat)
            return answer
    raise Refusal("old-button")


def _move_hand(tx: Tx, game: Game, actor: Actor, private: bool) -> Answer:
    require_player(game, actor)
    with preferences.person(tx, actor.id) as person:
        person.private_hand = private
    if private:
        return Answer(open=Page.HAND)
    game.refused_once.discard(actor.id)
    game.no_ephemerals.discard(actor.id)
    game.panels.pop(actor.id, None)
    return Answer("toast-in-group")


def _set_up(game: Game, actor: Actor, chat: Chat, tap: Tap[Verb], now: int) -> Answer:
    match tap.verb:
        case Verb.PRESET:
            return lobby.choose_preset(game, actor, tap.detail, now)
        case Verb.PACE:
            return lobby.choose_pace(game, actor, _read(Pace, tap.detail), now)
        case Verb.LENGTH:
            return lobby.choose_length(game, actor, tap.detail == "1", now)
        case Verb.HOUSE_RULES:
            require_host(game, actor)
            return Answer(open=Page.HOUSE_RULES)
        case Verb.SWITCH:
            return house_rules.set_switch(game, actor, tap.detail, now)
        case Verb.SAVE_MIX:
            return house_rules.ask_for_name(game, actor, now)
        case Verb.FORGET_MIX:
            return house_rules.forget_mix(game, actor, chat)
        case Verb.ADD_COMPUTER:
            return lobby.add_computer(game, actor, now)
        case Verb.DROP_COMPUTER:
            return lobby.drop_computer(game, actor, now)
        case Verb.LEVEL:
            return lobby.choose_level(game, actor, _read(Level, tap.detail), now)
        case Verb.START:
            return lobby.start(game, actor, now)
    raise Refusal("old-button")


def _read(kind: type[Choice], text: str) -> Choice:
    for choice in kind:
        if str(choice.value) == text:
            return choice
    raise Refusal("old-button")
