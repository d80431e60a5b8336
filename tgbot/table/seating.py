"""Joining, leaving, removing a player and ending the game."""

from engine.moves import Leave
from engine.rules import MAX_PLAYERS, MIN_PLAYERS
from tgbot.answers import Actor, Answer, Refusal
from tgbot.clock import MINUTE
from tgbot.names import distinct_name, short_name
from tgbot.table import clocks, panels, rounds
from tgbot.table.game import Game
from tgbot.table.rights import require_host, require_player
from tgbot.table.table import Closing, Page, Phase, Player, Timer


def join(game: Game, actor: Actor, now: int) -> Answer:
    if game.player(actor.id):
        return Answer("toast-already-in", open=Page.HAND)
    if len(game.present) >= MAX_PLAYERS:
        raise Refusal("table-full", most=MAX_PLAYERS)
    if returning := next((player for player in game.players if player.id == actor.id), None):
        returning.left, returning.removed, returning.timeouts = False, False, 0
    else:
        taken = {player.name for player in game.players}
        name = distinct_name(actor.first_name, actor.last_name, taken)
        game.players.append(Player(id=actor.id, name=name))
    game.host = game.host or actor.id
    game.redraw()
    if game.phase is Phase.LOBBY:
        clocks.wait_for_players(game, now)
        return Answer("toast-joined", open=Page.HAND)
    return Answer("toast-next-deal", open=Page.HAND)


def leave(game: Game, actor: Actor, now: int) -> Answer:
    _unseat(game, require_player(game, actor), now)
    return Answer("toast-left")


def remove(game: Game, actor: Actor, user_id: int, now: int) -> Answer:
    require_host(game, actor)
    if not (player := game.player(user_id)):
        raise Refusal("already-gone")
    player.removed = True
    _unseat(game, player, now)
    panels.turn_to(game, actor.id, Page.MENU)  # or a double tap would remove the next in the list
    return Answer("toast-removed", {"name": player.name})


def _unseat(game: Game, player: Player, now: int) -> None:
    seat = game.seat_of(player.id)
    player.left = True
    if player.id not in game.seats and not player.total:
        game.players.remove(player)
    game.panels.pop(player.id, None)
    if game.leaver == player.id:
        game.stop(Timer.QUESTION)
    game.redraw()
    if not game.present:
        rounds.close(game, Closing.EMPTY)
        return
    if game.host == player.id:
        game.host = min(game.present, key=lambda heir: heir.away).id
    if seat is not None:
        rounds.advance(game, Leave(seat), now)
    elif game.phase is Phase.BETWEEN_ROUNDS and len(game.present) < MIN_PLAYERS:
        rounds.finish_match(game)


def ask_to_end(game: Game, actor: Actor, now: int) -> Answer:
    """A command is sent by one stray tap in the menu, so it only asks."""
    require_host(game, actor)
    return _ask(game, None, now)


def ask_to_leave(game: Game, actor: Actor, now: int) -> Answer:
    if game.phase in (Phase.LOBBY, Phase.FINISHED) or not require_player(game, actor).dealt_in:
        return leave(game, actor, now)
    return _ask(game, actor.id, now)


def _ask(game: Game, leaver: int | None, now: int) -> Answer:
    game.leaver, game.timers[Timer.QUESTION] = leaver, now + MINUTE
    return Answer()


def keep_playing(game: Game, actor: Actor) -> Answer:
    if actor.id != game.leaver:
        require_host(game, actor)
    game.stop(Timer.QUESTION)
    return Answer()


def end(game: Game, actor: Actor) -> Answer:
    require_host(game, actor)
    player = game.player(actor.id)
    game.ended_by = player.name if player else short_name(actor.first_name)
    rounds.close(game, Closing.ENDED)
    return Answer("toast-ended")
