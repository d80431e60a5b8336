"""Playing a round's logged moves again."""

from collections.abc import Iterator
from dataclasses import replace

from engine.deal import deal
from engine.events import EventKind, Events
from engine.moves import IllegalMove
from engine.notation import read_move
from engine.play import apply
from engine.rules import Rules
from engine.state import Seat, State
from tgbot.games.game import Game
from tgbot.games.table import SEAT_LETTERS


def play_again(
    rules: Rules, players: int, dealer: Seat, seed: str, moves: list[str]
) -> Iterator[tuple[State, Events]]:
    """The deal, and then each move. Raises IllegalMove."""
    state, events = deal(rules, players, dealer, seed)
    yield state, events
    for move in moves:
        state, events = apply(state, read_move(move, SEAT_LETTERS))
        yield state, events


def events_so_far(game: Game, moves: list[str]) -> Events:
    """If the moves do not lead to the round as it stands, only the recent events are known."""
    table = game.table
    dealer = table.seats.index(table.dealer or 0)
    try:
        steps = list(play_again(game.state.rules, len(table.seats), dealer, game.deal_seed, moves))
    except IllegalMove:
        return table.recent
    if steps[-1][0].hands != game.state.hands:
        return table.recent
    removed = {seat for seat in range(len(table.seats)) if table.at(seat).removed}
    return [
        replace(event, what=EventKind.REMOVED)
        if event.what is EventKind.LEFT and event.seat in removed
        else event
        for _, events in steps
        for event in events
    ]
