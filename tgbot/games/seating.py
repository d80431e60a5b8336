"""Joining, leaving, removing a player and ending the game."""

from engine.moves import Leave
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, PARTNERS_PLAYERS
from tgbot.chat.display import panels
from tgbot.clock import MINUTE
from tgbot.games import rounds, timers
from tgbot.games.game import Game
from tgbot.games.permissions import require_host, require_player
from tgbot.games.table import Closing, Page, Phase, Player, Question, Timer
from tgbot.people.actions import Actor, Refusal, Toast
from tgbot.people.names import distinct_name, short_name


def is_full(game: Game) -> bool:
    return len(game.present) >= _room(game)


def require_room(game: Game) -> None:
    if is_full(game):
        raise Refusal("table-full", most=_room(game))


def _room(game: Game) -> int:
    return PARTNERS_PLAYERS if game.rules.partners else MAX_PLAYERS


def join(game: Game, actor: Actor, now: int) -> Toast:
    if game.player(actor.id):
        return Toast("toast-already-in", open=Page.HAND)
    require_room(game)
    player = next((player for player in game.players if player.id == actor.id), None)
    if player is None:
        name = distinct_name(actor.first_name, actor.last_name, {p.name for p in game.players})
        game.players.append(player := Player(id=actor.id, name=name))
    if game.rules.partners and not player.dealt_in:
        _take_empty_chair(game, player)
    player.left, player.removed, player.timeouts = False, False, 0
    panels.meet(game, actor)
    game.host = game.host or actor.id
    game.redraw()
    if game.phase is Phase.LOBBY:
        timers.wait_for_players(game, now)
        return Toast("toast-joined", open=Page.HAND)
    return Toast("toast-next-deal", open=Page.HAND)


def _take_empty_chair(game: Game, newcomer: Player) -> None:
    """A new partner takes the place and the total of the one who left."""
    if gone := next((player for player in game.players if player.left and player.dealt_in), None):
        game.players.remove(newcomer)
        game.players.insert(game.players.index(gone), newcomer)
        newcomer.total, newcomer.dealt_in, gone.dealt_in = gone.total, True, False


def leave(game: Game, actor: Actor, now: int) -> Toast:
    _unseat(game, require_player(game, actor), now)
    return Toast("toast-left")


def remove(game: Game, actor: Actor, user_id: int, now: int) -> Toast:
    require_host(game, actor)
    if not (player := game.player(user_id)):
        raise Refusal("already-gone")
    player.removed = True
    _unseat(game, player, now)
    panels.turn_to(game, actor.id, Page.MENU)  # or a double tap would remove the next in the list
    return Toast("toast-removed", {"name": player.name})


def _unseat(game: Game, player: Player, now: int) -> None:
    seat = game.seat_of(player.id)
    player.left = True
    if not player.dealt_in:
        game.players.remove(player)
    game.panels.pop(player.id, None)
    if game.question and game.question.user_id == player.id:
        game.stop(Timer.QUESTION)
    game.redraw()
    if not game.people:
        rounds.close(game, Closing.EMPTY)
        return
    if game.host == player.id:
        game.host = min(game.people, key=lambda heir: heir.away).id
    if seat is not None:
        rounds.advance(game, Leave(seat), now)
    elif game.phase is Phase.BETWEEN_ROUNDS and len(game.present) < MIN_PLAYERS:
        rounds.finish_match(game)


def ask_to_end(game: Game, actor: Actor, now: int) -> Toast:
    """A command is sent by one stray tap in the menu, so it only asks."""
    require_host(game, actor)
    game.ask(Question(about="end"), now + MINUTE)
    return Toast()


def ask_to_leave(game: Game, actor: Actor, now: int) -> Toast:
    if game.phase in (Phase.LOBBY, Phase.FINISHED) or not require_player(game, actor).dealt_in:
        return leave(game, actor, now)
    game.ask(Question(about="leave", user_id=actor.id), now + MINUTE)
    return Toast()


def keep_playing(game: Game, actor: Actor) -> Toast:
    if not game.question or game.question.user_id != actor.id:
        require_host(game, actor)
    game.stop(Timer.QUESTION)
    return Toast()


def end(game: Game, actor: Actor) -> Toast:
    require_host(game, actor)
    player = game.player(actor.id)
    game.ended_by = player.name if player else short_name(actor.first_name)
    game.ended_by_id = actor.id
    rounds.close(game, Closing.ENDED)
    return Toast("toast-ended")
