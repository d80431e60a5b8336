"""Whole random rounds, with wrong moves thrown in, under every preset and mix of switches."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from engine import snapshot
from engine.cards import Color, all_faces, fronts, turned_over, two_sided
from engine.computer.strategies import STRATEGIES, jump_in
from engine.deal import deal
from engine.decks import playable_editions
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
from engine.options import LIMITS, PACES, SWITCHES, conflict, with_options
from engine.play import apply
from engine.rules import COPIES, MAX_TURNS, Rules, Scoring, Stacking
from engine.view import companions, legal_moves, namings, plays_of, view
from tests.repeats import repeats
from tgbot.games.presets import presets

NAMES = list("ABCDEFGHIJ")


def any_rules(luck, edition):
    rules = with_options(Rules(), {"edition": edition})
    flags = [switch for switch in SWITCHES if type(getattr(rules, switch)) is bool]
    numbers = [switch for switch in LIMITS if not (rules.box.other_side and switch in COPIES)]
    rules = replace(
        rules,
        **{switch: luck.random() < 0.5 for switch in flags},
        **{switch: luck.choice(LIMITS[switch]) for switch in numbers if luck.random() < 0.4},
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
            NameColor(seat, luck.choice(list(Color))),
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
    if isinstance(move, Play):
        move = replace(move, cards=fronts(move.cards))
    if isinstance(move, Play) and len(state.seated) == 2:
        move = replace(move, target=None)  # naming the only other player is optional
    if isinstance(move, Draw | Pass | Challenge | NameColor) or (
        isinstance(move, Play) and not move.cards[1:]
    ):
        assert move in offered
    return after


def check_nothing_hidden_shows(state, seat, luck):
    """A view is the same whatever is on the faces that its player cannot see."""
    sees_backs = seat is not None

    def disguised(card, front=False, back=False):
        up = card.front if front else luck.choice(all_faces())
        if not card.sides:
            return up
        return two_sided(up, card.sides[1] if back else luck.choice(all_faces()))

    def hand_of(holder, hand):
        if holder == seat:
            return tuple(disguised(card, front=True) for card in hand)
        return tuple(disguised(card, back=sees_backs) for card in luck.sample(hand, len(hand)))

    hands = tuple(hand_of(*each) for each in enumerate(state.hands))
    twin = state._replace(
        hands=hands,
        pile=tuple(disguised(card, back=sees_backs and not n) for n, card in enumerate(state.pile)),
        discards=tuple(disguised(card, front=True) for card in state.discards),
        aside=tuple(map(disguised, state.aside)),
        seed="another",
        drawn=state.drawn and hands[state.turn][state.hands[state.turn].index(state.drawn)],
        wild_four=state.wild_four and replace(state.wild_four, bluff=not state.wild_four.bluff),
    )
    assert view(twin, seat) == view(state, seat)


def all_cards(state):
    cards = sum(state.hands, state.pile + state.discards + state.aside)
    return Counter(turned_over(cards) if state.flipped else cards)


def check_position(state):
    limit = state.rules.box.mercy or len(state.rules.deck())
    for seat, hand in enumerate(state.hands):
        assert 0 < len(hand) < limit if seat in state.seated else not hand
    assert state.turn in state.seated
    assert not state.one_side_left
    assert bool(state.awaiting) == (state.color is None and state.number is None)
    assert state.color in (None, *state.colors)
    assert state.exposed is None or len(state.hands[state.exposed]) == 1
    assert legal_moves(view(state, state.turn)), "there is always a legal move"


def check_round(rules, players, seed):
    luck, deck = Random(seed), Counter(rules.deck())
    state, _ = deal(rules, players, seed % players, str(seed))
    for _ in range(10 * MAX_TURNS):
        check_position(state)
        check_nothing_hidden_shows(state, luck.choice([None, *state.dealt_in]), luck)
        if luck.random() < 0.3:
            state = check_stray_move(state, any_move(state, luck))
        else:
            move = sensible_move(state, luck)
            assert read_move(write_move(move, NAMES), NAMES) == move
            state, _ = apply(state, move)
        assert all_cards(state) == deck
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


@pytest.mark.parametrize("players", [2, 3, 4, 7, 10])
@pytest.mark.parametrize("preset", presets())
def test_a_round_keeps_every_promise(preset, players):
    check_round(presets()[preset], players, seed=players)


def check_mix(edition, seed):
    luck = Random(f"{edition}/{seed}")
    while True:
        rules = any_rules(luck, edition)
        players = 4 if rules.partners else luck.choice([2, 2, 3, luck.randint(4, 10)])
        if not conflict(rules, players):
            return check_round(rules, players, seed)


@pytest.mark.parametrize("seed", range(repeats(12)))
@pytest.mark.parametrize("edition", playable_editions())
def test_any_mix_of_switches_keeps_every_promise(edition, seed):
    check_mix(edition, seed)
