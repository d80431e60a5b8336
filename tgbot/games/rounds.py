"""A game's course: the deal, each move's consequences, the round's end and closing the table."""

from engine import scoring
from engine.cards import in_order, write_cards
from engine.deal import deal, draw_for_dealer
from engine.moves import Challenge, Move, Play, TurnMove
from engine.notation import write_move
from engine.play import apply
from engine.rules import MIN_PLAYERS, Scoring
from tgbot.games import timers
from tgbot.games.game import Game
from tgbot.games.table import (
    SEAT_LETTERS,
    Closing,
    DealerDraw,
    HandLeft,
    Page,
    Phase,
    Result,
    Timer,
)

RECENT_EVENTS = 4


def start_game(game: Game, now: int) -> None:
    if game.phase is not Phase.LOBBY:
        game.opening_posting += 1
    game.former = {player.id: player.name for player in game.players if player.left}
    game.players = players = game.present
    game.on_offer = {}
    for player in players:
        player.total = player.timeouts = 0
    dealer, draws = draw_for_dealer(game.rules, len(players), f"{game.seed}/{game.deals}")
    game.dealer_draw = DealerDraw(
        draws=[[(players[seat].name, card.code) for seat, card in draw.items()] for draw in draws],
        dealer=players[dealer].name,
    )
    game.round_number, game.record = 0, None
    _deal(game, players[dealer].id, now)


def next_round(game: Game, now: int) -> None:
    after = [player.id for player in game.players].index(game.dealer or 0) + 1
    to_the_left = game.players[after:] + game.players[:after]
    _deal(game, next(player.id for player in to_the_left if not player.left), now)


def _deal(game: Game, dealer: int, now: int) -> None:
    game.phase, game.dealer = Phase.PLAYING, dealer
    game.seats = [player.id for player in game.present]
    _seat_latecomers(game)
    game.stood_in = set()
    game.deals += 1
    game.round_number += 1
    game.posting += 1
    game.token += 1
    players, seat = len(game.seats), game.seats.index(dealer)
    game.round, game.recent = deal(game.rules, players, seat, f"{game.seed}/{game.deals}")
    game.unlogged.append(f"{SEAT_LETTERS[seat]} deals to {players}")
    for user_id in game.panels.keys() & game.seats:
        game.panels[user_id].page, game.panels[user_id].news = Page.HAND, []
    timers.start_round_clock(game, now)
    timers.begin_turn(game, now)
    game.redraw()


def _seat_latecomers(game: Game) -> None:
    """Where a low total is good, they start at the worst, so that coming late wins nothing."""
    worst = max(game.totals.values(), key=abs, default=0)
    for player in game.present:
        if not player.dealt_in and game.rules.scoring is not Scoring.WINNER:
            player.total = worst
        player.dealt_in = True
    if game.rules.partners:  # one who missed the end of a round is behind their partner
        for side in (game.present[::2], game.present[1::2]):
            side[0].total = side[1].total = max(side[0].total, side[1].total, key=abs)


def advance(game: Game, move: Move, now: int) -> None:
    """Make a move, and set the clocks for what follows. Raises IllegalMove."""
    before = game.state
    state, events = apply(before, move)
    game.round = state
    game.unlogged.append(write_move(move, SEAT_LETTERS))
    if not events and not state.outcome:
        return
    game.recent = (game.recent + events)[-RECENT_EVENTS:]
    for seat in state.dealt_in:
        if state.hands[seat] != before.hands[seat] and (own := game.panels.get(game.seats[seat])):
            own.news = events[-RECENT_EVENTS:]
    game.redraw()

    if isinstance(move, Play):
        game.color_before = before.color
    new_turn = state.turns != before.turns or isinstance(move, Challenge)
    if new_turn or state.outcome or isinstance(move, TurnMove):
        game.token += 1
        for panel in game.panels.values():
            panel.picked = ""
    if state.outcome:
        _end_round(game, now)
        return

    if isinstance(move, TurnMove):
        game.stop(Timer.COMPUTER_UNO, Timer.COMPUTER_JUMP)
    if isinstance(move, TurnMove) and state.exposed is not None:
        timers.announce_race(game, now)
    elif game.racing and state.exposed is None:
        timers.end_race(game, now)
    if new_turn:
        timers.begin_turn(game, now)
    elif isinstance(move, TurnMove):
        timers.go_on_with_turn(game, now)


def _end_round(game: Game, now: int) -> None:
    state, outcome = game.state, game.state.outcome
    assert outcome
    hands = []
    for seat in outcome.places or state.dealt_in:
        player, hand = game.at(seat), state.hands[seat]
        player.total += outcome.scores[seat]
        hands.append(
            HandLeft(
                name=player.name,
                cards=write_cards(in_order(hand)),
                points=scoring.hand_points(state.rules, hand),
                score=outcome.scores[seat],
                won=seat in outcome.winners,
                place=outcome.places.index(seat) + 1 if outcome.places else None,
                stood_in=player.id in game.stood_in,
            )
        )
    game.posting += 1
    game.former = {}
    game.result = result = Result(
        deal=game.deals,
        round_number=game.round_number,
        posting=game.posting,
        ending=outcome.ending,
        hands=hands,
        totals=list(game.totals.items()),
        champions=[],
    )
    game.phase, game.unrecorded = Phase.BETWEEN_ROUNDS, True
    game.timers, game.stopped_clocks, game.paused, game.notice = {}, {}, False, None
    timers.wait_for_players(game, now)
    if not game.is_match:
        game.phase, result.champions = Phase.FINISHED, [hand.name for hand in hands if hand.won]
    elif scoring.target_reached(state.rules, game.totals) or len(game.present) < MIN_PLAYERS:
        finish_match(game)


def finish_match(game: Game) -> None:
    assert game.result
    game.phase, game.unrecorded = Phase.FINISHED, True
    game.result.champions = (
        list(scoring.match_winners(game.rules, game.totals)) if game.totals else []
    )
    game.result.walkover = not scoring.target_reached(game.rules, game.totals)


def close(game: Game, why: Closing) -> None:
    game.closing = Closing.OVER if game.phase is Phase.FINISHED else why
    if game.phase is Phase.BETWEEN_ROUNDS:
        game.posting += 1
    game.phase, game.timers, game.panels, game.paused = Phase.CLOSED, {}, {}, False
    game.redraw()


def repost(game: Game) -> None:
    """Post whatever has the table's buttons again, at the bottom of the chat."""
    game.posting += 1
    if game.phase is Phase.LOBBY:
        game.opening_posting += 1
    elif game.result and game.phase is not Phase.PLAYING:
        game.result.posting = game.posting
