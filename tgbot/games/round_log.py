"""Every event of the latest round, found by playing its logged moves again."""

from dataclasses import replace

from engine.deal import deal
from engine.events import EventKind, Events
from engine.moves import IllegalMove
from engine.notation import read_move
from engine.play import apply
from tgbot.games.game import Game
from tgbot.games.table import SEAT_LETTERS


def events_so_far(game: Game, moves: list[str]) -> Events:
    """If the moves do not lead to the round as it stands, only the recent events are known."""
    table = game.table
    dealer = table.seats.index(table.dealer or 0)
    state, events = deal(game.state.rules, len(table.seats), dealer, game.deal_seed)
    try:
        for move in moves:
            state, more = apply(state, read_move(move, SEAT_LETTERS))
            events += more
    except IllegalMove:
        return table.recent
    if state.hands != game.state.hands:
        return table.recent
    removed = {seat for seat in range(len(table.seats)) if table.at(seat).removed}
    return [
        replace(event, what=EventKind.REMOVED)
        if event.what is EventKind.LEFT and event.seat in removed
        else event
        for event in events
    ]
