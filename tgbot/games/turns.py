"""What players do during a round."""

from engine import legal
from engine.cards import NotationError, read_cards
from engine.moves import CallUno, Catch, Draw, IllegalMove, Move, Play, Reason, Timeout, TurnMove
from engine.notation import read_action
from engine.rules import CATCH_PENALTY
from engine.state import Seat
from tgbot.games import durations, rounds
from tgbot.games.game import Game
from tgbot.games.permissions import require_player
from tgbot.games.table import SEAT_LETTERS, Notice, Page, Phase, Timer
from tgbot.people.actions import Actor, Refusal, Toast


def make_move(game: Game, actor: Actor, text: str, now: int) -> Toast:
    seat = _require_turn(game, actor)
    move = _read_move(text, seat)
    player, before = game.mover, game.state
    _attempt(game, move, now)
    player.timeouts = 0
    if isinstance(move, Draw) and not before.owed:
        drawn = game.state.hands[seat][len(before.hands[seat]) :]
        if not drawn:
            return Toast("toast-no-cards")
        if len(drawn) > 1:
            return Toast("toast-drew-several", {"count": len(drawn), "card": drawn[-1]})
        return Toast("toast-drew" if game.state.drawn else "toast-drew-no-go", {"card": drawn[0]})
    return Toast()


def jump_in(game: Game, actor: Actor, text: str, now: int) -> Toast:
    """It has no turn token: the card's twin must be on top, which is check enough."""
    seat = _require_seat(game, actor)
    move, seen = _read_move(text, seat), game.seen_by(actor.id)
    if not (isinstance(move, Play) and seen and move.cards == (seen.jump,)):
        raise Refusal("too-late-to-jump")
    if game.racing:
        raise Refusal("race-on")
    _attempt(game, move, now)
    game.at(seat).timeouts = 0
    return Toast()


def pick(game: Game, actor: Actor, text: str) -> Toast:
    """Hold cards up while choosing a colour, a number or more cards. Nothing is played yet."""
    seat = _require_turn(game, actor)
    try:
        play = Play(seat, read_cards(text.removesuffix("!")))
    except NotationError:
        raise Refusal("old-button") from None
    reason = legal.why_not(game.state, play)
    if reason not in (None, Reason.NAME_A_COLOR, Reason.NAME_A_NUMBER, Reason.NAME_A_PLAYER):
        raise _refusal(game, play, reason)
    if panel := game.panels.get(actor.id):
        panel.page, panel.picked = Page.HAND, text
    return Toast()


def say_uno(game: Game, actor: Actor, now: int) -> Toast:
    """One button both calls and catches, as at a real table."""
    seat = _require_seat(game, actor)
    if game.rules.auto_uno:
        raise Refusal("auto-uno")
    exposed = game.state.exposed
    safe = [other for other in game.state.seated if len(game.state.hands[other]) == 1]
    if exposed is None and seat != game.state.turn and safe:
        raise Refusal("said-uno", name=game.at(seat if seat in safe else safe[0]).name)
    if exposed in (None, seat):
        _attempt(game, CallUno(seat), now)
        return Toast("toast-uno-ahead" if exposed is None else "toast-uno")
    assert exposed is not None
    name = game.at(exposed).name
    if exposed == game.state.partner(seat):
        raise Refusal("own-partner", name=name)
    if Timer.RACE_SHOWN in game.timers or game.timers.get(Timer.HEAD_START, now) > now:
        raise Refusal("head-start", name=name)
    _attempt(game, Catch(seat, exposed), now)
    if seat == game.state.turn:
        _attempt(game, CallUno(seat), now)  # the tap may well have been meant as their own call
    return Toast("toast-caught", {"name": name, "count": CATCH_PENALTY})


def nudge(game: Game, actor: Actor, now: int) -> Toast:
    player = require_player(game, actor)
    if (
        game.phase is not Phase.PLAYING
        or game.paused
        or game.racing
        or Timer.COMPUTER in game.timers
    ):
        raise Refusal("nobody-to-nudge")
    if durations.after(game, now, 0) > now:
        raise Refusal("quiet-hours")
    if game.mover is player:
        raise Refusal("nudge-self")
    if game.nudged_by:
        raise Refusal("already-nudged", name=game.mover.name)
    game.notice, game.nudged_by = Notice.NUDGE, player.name
    return Toast("toast-nudged", {"name": game.mover.name})


def _read_move(text: str, seat: Seat) -> Move:
    try:
        move = read_action(text, seat, SEAT_LETTERS)
    except NotationError:
        raise Refusal("old-button") from None
    if not isinstance(move, TurnMove) or isinstance(move, Timeout):
        raise Refusal("old-button")
    return move


def _require_seat(game: Game, actor: Actor) -> Seat:
    require_player(game, actor)
    if (seat := game.seat_of(actor.id)) is None:
        raise Refusal(Reason.NOT_SEATED if game.phase is Phase.PLAYING else Reason.ROUND_OVER)
    return seat


def _require_turn(game: Game, actor: Actor) -> Seat:
    seat = _require_seat(game, actor)
    if seat != game.state.turn:
        raise Refusal(Reason.NOT_YOUR_TURN, name=game.mover.name)
    if game.racing:
        raise Refusal("race-on")
    return seat


def _attempt(game: Game, move: Move, now: int) -> None:
    try:
        rounds.advance(game, move, now)
    except IllegalMove as illegal:
        raise _refusal(game, move, illegal.reason) from None


def _refusal(game: Game, move: Move, reason: Reason) -> Refusal:
    state = game.state
    level = move.cards[0].draws if isinstance(move, Play) and move.cards else 0
    return Refusal(reason, level=level, last=state.top.draws, owed=state.owed)
