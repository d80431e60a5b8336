"""A game's course: the deal, what follows each move, the round's end, and closing the table."""

from dataclasses import replace
from hashlib import sha256

from engine import match, scoring
from engine.cards import Cards, in_order, write_cards
from engine.deal import deal, draw_for_dealer
from engine.events import EventKind
from engine.moves import Challenge, Leave, Move, Play, TurnMove
from engine.notation import write_move
from engine.play import apply
from engine.rules import Scoring
from engine.state import Seat
from tgbot.games import recent, timers
from tgbot.games.game import Game, Happening
from tgbot.games.result import HandLeft, RoundResult
from tgbot.games.table import SEAT_LETTERS, Change, Closing, DealerDraw, Phase, Table, Timer

_MOST_TOLD, _MOST_AT_END = 6, 15  # events, about one hand and about the end of a round


def start_game(game: Game, now: int) -> None:
    table = game.table
    table.former = [player for player in table.players if player.left]
    table.players = players = table.present
    table.on_offer = {}
    for player in players:
        player.total = player.timeouts = 0
    dealer, draws = draw_for_dealer(table.rules, len(players), f"{game.seed}/{table.deal_count}")
    table.dealer_draw = DealerDraw(
        draws=[[(players[seat].id, card.code) for seat, card in draw.items()] for draw in draws],
        dealer=players[dealer].id,
    )
    table.round_number, game.sheet_id = 0, None
    _deal(game, players[dealer].id, now)


def next_round(game: Game, now: int) -> None:
    table = game.table
    seating, present = [p.id for p in table.players], [p.id for p in table.present]
    _deal(game, match.next_dealer(seating, present, table.dealer or 0), now)


def _deal(game: Game, dealer: int, now: int) -> None:
    table = game.table
    table.phase, table.dealer, table.stood_in = Phase.PLAYING, dealer, set()
    table.call, table.changes = None, []
    table.seats = [player.id for player in table.present]
    totals = match.totals_for_deal(table.rules, table.seats, table.totals)
    for player in table.present:
        player.total, player.news = totals[player.id], []
        player.dealt_in = player.has_played = True
    table.deal_count += 1
    table.round_number += 1
    table.turn_token += 1
    players, seat = len(table.seats), table.seats.index(dealer)
    game.deal_seed = sha256(f"{game.seed}/{table.deal_count}".encode()).hexdigest()
    game.round, table.recent = deal(table.rules, players, seat, game.deal_seed)
    table.event_count = len(table.recent)
    game.new_moves.append(f"{SEAT_LETTERS[seat]} deals to {players}")
    game.note(Happening.DEALT)
    timers.start_round_clock(game, now)
    timers.begin_turn(game, now)
    table.redraw()


def advance(game: Game, move: Move, now: int) -> None:
    """Make a move, and set the clocks for what follows. Raises IllegalMove."""
    table, before = game.table, game.state
    state, events = apply(before, move)
    game.round = state
    game.new_moves.append(write_move(move, SEAT_LETTERS))
    table.redraw()
    if not events and not state.outcome:
        return
    if isinstance(move, Leave) and table.at(move.seat).removed:
        events[0] = replace(events[0], what=EventKind.REMOVED)
    table.recent = recent.worth_keeping(table.recent + events, state.seated)
    table.event_count += len(events)
    for seat in state.dealt_in:
        if state.hands[seat] is not before.hands[seat]:  # also after a swap for the same cards
            table.at(seat).news = events[-_MOST_TOLD:]

    if isinstance(move, Play):
        table.color_before = before.color
    new_turn = state.turns != before.turns or isinstance(move, Challenge)
    if new_turn or state.outcome or isinstance(move, TurnMove):
        table.turn_token += 1
    if state.outcome:
        _end_round(game, now)
        if isinstance(move, Leave) and table.result and table.result.scoring is Scoring.WINNER:
            table.result.leavers_hand = _hand_left(table, move.seat, before.hands[move.seat])
        return

    if isinstance(move, TurnMove):
        game.jump_at = None
        if isinstance(move, Play) or state.exposed is None:
            table.stop(Timer.COMPUTER_UNO)
    if isinstance(move, Play) and state.exposed is not None:
        timers.await_prompt(table, Timer.RACE_SHOWN, now)
    elif table.racing and state.exposed is None:
        timers.end_race(game, now)
    if new_turn:
        timers.begin_turn(game, now)
    elif isinstance(move, TurnMove):
        timers.go_on_with_turn(game, now)


def _end_round(game: Game, now: int) -> None:
    table, state, outcome = game.table, game.state, game.state.outcome
    assert outcome
    hands = []
    for seat in outcome.places or state.dealt_in:
        hand = _hand_left(table, seat, state.hands[seat])
        hand.score, hand.won = outcome.scores[seat], seat in outcome.winners
        if seat in state.knocked_out:
            hand.knocked_out, hand.points = True, state.rules.box.knockout
        hand.place = outcome.places.index(seat) + 1 if outcome.places else None
        table.at(seat).total += hand.score
        hands.append(hand)
    table.former = []
    table.changes = [change for change in table.changes if change.what is Change.HOST]
    table.result = result = RoundResult(
        round_number=table.round_number,
        ending=outcome.ending,
        scoring=state.rules.scoring,
        target=state.rules.target if table.is_match else 0,
        sides=[table.seats[::2], table.seats[1::2]] if state.rules.partners else [],
        seats=table.seats,
        last_events=table.recent[-_MOST_AT_END:],
        hands=hands,
        flipped=state.flipped,
        totals=table.totals,
    )
    table.phase, table.paused, table.notice = Phase.BETWEEN_ROUNDS, False, None
    game.note(Happening.ROUND_ENDED)
    game.clear_timers()
    timers.wait_for_players(table, now)
    if table.is_match:
        finish_match_if_over(game)
    else:
        table.phase, result.champions = Phase.FINISHED, [hand.player for hand in hands if hand.won]


def _hand_left(table: Table, seat: Seat, hand: Cards) -> HandLeft:
    return HandLeft(
        player=table.seats[seat],
        cards=write_cards(in_order(hand)),
        points=scoring.hand_points(table.rules, hand),
        stood_in=table.seats[seat] in table.stood_in,
    )


def finish_match_if_over(game: Game) -> None:
    table = game.table
    assert table.result
    if match.is_over(table.rules, table.totals, len(table.present)):
        table.phase = Phase.FINISHED
        table.result.champions = list(match.winners(table.rules, table.totals))
        table.result.walkover = not match.target_reached(table.rules, table.totals)
        game.note(Happening.MATCH_ENDED)


def close(game: Game, why: Closing) -> None:
    table = game.table
    if table.phase is Phase.PLAYING:
        game.note(Happening.ROUND_ABANDONED)
    game.note(Happening.CLOSED)
    table.call = None
    table.closing = Closing.OVER if table.phase is Phase.FINISHED else why
    table.phase, table.paused = Phase.CLOSED, False
    game.clear_timers()
    table.stop(Timer.QUESTION)
    table.redraw()
