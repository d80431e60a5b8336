"""Before play: the dealer draw, the deal and the opening card."""

from collections.abc import Mapping
from itertools import count

from engine import scoring
from engine.cards import Card, Cards, shuffled
from engine.drawing import pick_up
from engine.events import Event, EventKind, Events
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from engine.state import Awaiting, Seat, State


def highest_draws(drawn: Mapping[Seat, Card]) -> tuple[Seat, ...]:
    """Who drew the highest number. Any other card counts 0."""
    return scoring.best({seat: card.number or 0 for seat, card in drawn.items()})


def draw_for_dealer(rules: Rules, players: int, seed: str) -> tuple[Seat, list[dict[Seat, Card]]]:
    """The dealer, and the cards of each draw. The highest number deals, and ties draw again."""
    drawing, draws = tuple(range(players)), []
    for attempt in count():
        deck = shuffled(rules.deck(), f"{seed}/dealer/{attempt}")
        draws.append(dict(zip(drawing, deck, strict=False)))
        drawing = highest_draws(draws[-1])
        if len(drawing) == 1:
            break
    return drawing[0], draws


def deal(rules: Rules, players: int, dealer: Seat, seed: str) -> tuple[State, Events]:
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise ValueError(f"a round takes {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}")
    deck, size = shuffled(rules.deck(), seed), rules.hand_size
    dealt = players * size
    if dealt >= len(deck):
        raise ValueError(f"{len(deck)} cards are too few for {players} hands of {size}")
    # Big hands can leave a pile with no card that may open the round.
    while not any(map(rules.opens, deck[dealt:])):
        seed += "/again"
        deck = shuffled(deck, seed)
    hands = tuple(deck[seat * size : (seat + 1) * size] for seat in range(players))
    return open_round(rules, hands, deck[dealt:], dealer, seed)


def open_round(
    rules: Rules,
    hands: tuple[Cards, ...],
    pile: Cards,
    dealer: Seat,
    seed: str | None,
    flipped: bool = False,
) -> tuple[State, Events]:
    """Turn up the first card that can open, and give it its effect."""
    place = next((n for n, card in enumerate(pile) if rules.opens(card)), None)
    if place is None:
        raise ValueError("no card can open the round")
    top, first = pile[place], (dealer + 1) % len(hands)
    pile = pile[place + 1 :] + pile[:place]
    state = State(rules, seed, hands, tuple(range(len(hands))), pile, (top,), first)
    awaiting = None if top.color else Awaiting.THEN_PLAY
    state = state._replace(color=top.color, awaiting=awaiting, flipped=flipped)

    events: Events = []
    if top.reverses:
        return state._replace(direction=-1, turn=dealer), events
    if top.draws:
        state = pick_up(state, first, top.draws, events)
    if top.skips or top.draws:
        events.append(Event(EventKind.SKIPPED, first))
        state = state._replace(turn=state.after(first))
    return state, events
