"""Whole random rounds, with wrong moves thrown in, under every preset and mix of switches."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from engine import snapshot
from engine.cards import all_faces
from engine.computer.strategies import STRATEGIES, jump_in
from engine.deal import deal
from engine.moves import (
    CallUno,
    Catch,
    Challenge,
    Draw,
    IllegalMove,
    Leave,
    NameColor,
    Pass,
    Play,
    Timeout,
)
from engine.notation import read_move, write_move
from engine.options import LIMITS, PACES, SWITCHES, conflict
from engine.play import apply
from engine.rules import MAX_TURNS, Rules, Scoring, Stacking
from engine.view import companions, legal_moves, namings, plays_of, view
from tgbot.games.presets import presets

NAMES = list("ABCDEFGHIJ")


def any_rules(luck):
    flags = [switch for switch in SWITCHES if type(getattr(Rules(), switch)) is bool]
    rules = Rules(
        **{switch: luck.random() < 0.5 for switch in flags},
        **{switch: luck.choice(LIMITS[switch]) for switch in LIMITS if luck.random() < 0.4},
        stacking=luck.choice(list(Stacking)),
        scoring=luck.choice(list(Scoring)),
    )
    partners = rules.partners and not rules.play_on
    return replace(rules, partners=partners, turn_seconds=luck.choice(PACES))


def sensible_move(state, luck):
    for seat in state.seated if state.rules.jump_in else ():
        seen = view(state, seat)
        if seen.jump and luck.random() < 0.7:
            return jump_in(seen) or luck.choice(plays_of(seen, (seen.jump,)))
    seen = view(state, state.turn)
    if luck.random() < 0.4:
        return luck.choice(list(STRATEGIES.values()))(seen, luck)
    moves = legal_moves(seen)
    assert moves, "there is always a legal move"
    plays = [move for move in moves if isinstance(move, Play)]
    move = luck.choice(plays if plays and luck.random() < 0.85 else moves)
    if isinstance(move, Play) and (more := companions(seen, move.cards[0])):
        cards = (*move.cards, *luck.sample(more, luck.randint(0, len(more))))
        return luck.choice(plays_of(seen, cards))
    return move


def any_move(state, luck):
    seats = range(len(state.hands))
    seat = luck.choice([state.turn, luck.choice(seats)])
    card = luck.choice([luck.choice(all_faces()), *state.hands[seat]])
    if luck.random() < 0.02:
        return Leave(seat)
    return luck.choice(
        [
            luck.choice(namings(view(state, seat), (card,))),
            Play(seat, (card, luck.choice(all_faces()))),
            Play(seat, (card,), target=luck.choice(seats)),
            Play(seat, (state.top,)),
            NameColor(seat, luck.choice(state.colors)),
            Catch(seat, luck.choice(seats)),
            *(kind(seat) for kind in (Draw, Pass, Challenge, CallUno, Timeout)),
        ]
    )


def check_stray_move(state, move):
    before, seen = snapshot.save(state), view(state, move.seat)
    offered = legal_moves(seen) + (plays_of(seen, (seen.jump,)) if seen.jump else [])
    try:
        after, _ = apply(state, move)
    except IllegalMove:
        assert move not in offered
        assert snapshot.save(state) == before, "a refused move changes nothing"
        return state
    if isinstance(move, Play) and len(state.seated) == 2:
        move = replace(move, target=None)  # naming the only other player is optional
    if isinstance(move, Draw | Pass | Challenge) or (isinstance(move, Play) and not move.cards[1:]):
        assert move in offered
    return after


def check_nothing_hidden_shows(state, seat, luck):
    """A view is the same wherever the cards that its player cannot see are."""
    others = [other for other in state.seated if other != seat]
    hidden = [*state.pile, *(card for other in others for card in state.hands[other])]
    luck.shuffle(hidden)
    hands = list(state.hands)
    for other in others:
        hands[other] = tuple(hidden.pop() for _ in hands[other])
    twin = state._replace(
        hands=tuple(hands),
        pile=tuple(hidden),
        seed="another",
        drawn=state.drawn and (state.drawn if seat == state.turn else luck.choice(all_faces())),
        wild_four=state.wild_four and replace(state.wild_four, bluff=not state.wild_four.bluff),
    )
    assert view(twin, seat) == view(state, seat)


def check_round(rules, players, seed):
    luck, deck = Random(seed), Counter(rules.deck())
    state, _ = deal(rules, players, seed % players, str(seed))
    for _ in range(10 * MAX_TURNS):
        check_nothing_hidden_shows(state, luck.choice([None, *state.seated]), luck)
        if luck.random() < 0.3:
            state = check_stray_move(state, any_move(state, luck))
        else:
            move = sensible_move(state, luck)
            assert read_move(write_move(move, NAMES), NAMES) == move
            state, _ = apply(state, move)
        assert Counter(sum(state.hands, state.pile + state.discards)) == deck
        assert snapshot.load(json.loads(json.dumps(snapshot.save(state)))) == state
        if state.outcome:
            assert state.outcome.winners
            assert set(state.outcome.winners) <= set(state.dealt_in)
            scores = state.outcome.scores
            assert all(
                scores[mate] == scores[seat] for seat in state.seated for mate in state.side(seat)
            )
            return
    pytest.fail("the round did not end")


@pytest.mark.parametrize("players", range(2, 11))
@pytest.mark.parametrize("preset", presets())
@settings(max_examples=3, derandomize=True, deadline=None)
@given(seed=st.integers(0, 2**32))
def test_a_round_keeps_every_promise(preset, players, seed):
    check_round(presets()[preset], players, seed)


@settings(max_examples=70, derandomize=True, deadline=None)
@given(players=st.integers(2, 10), seed=st.integers(0, 2**32))
def test_any_mix_of_switches_keeps_every_promise(players, seed):
    rules = any_rules(Random(seed))
    players = 4 if rules.partners else players
    assume(not conflict(rules, players))
    check_round(rules, players, seed)
