"""Computer players. Each sees only its own view, and is asked only on its own turn."""

from collections.abc import Callable
from random import Random

from engine.cards import Card, Cards, without
from engine.computer import evaluate
from engine.computer.evaluate import backfires, cards_saved, harm_to_partner, seat_after
from engine.legal import cards_left
from engine.moves import Challenge, Draw, NameColor, Pass, Play, TurnMove
from engine.play import most_held_color
from engine.state import Awaiting
from engine.view import View, companions, legal_moves, plays_of

Strategy = Callable[[View, Random], TurnMove]

# A won challenge is worth some four times what a lost one costs, but people seldom bluff.
WORTH_A_CHALLENGE = 0.4
FAR_FROM_OUT = 3  # cards


def at_random(seen: View, luck: Random) -> TurnMove:
    """Play any one playable card, draw only when there is none, and never challenge."""
    choices = seen.choices
    assert choices and seen.seat is not None
    if choices.name_color:
        return luck.choice(legal_moves(seen))
    if not choices.playable:
        return Draw(seen.seat)
    card = luck.choice(choices.playable)
    return luck.choice(plays_of(seen, (card,)))


def easy(seen: View, luck: Random) -> TurnMove:
    """A beginner: plays whatever fits, names its longest colour, and never challenges."""
    assert seen.choices and seen.seat is not None
    if seen.choices.name_color:
        return NameColor(seen.seat, most_held_color(seen.hand, seen.colors))
    if not seen.choices.playable:
        return Draw(seen.seat)

    def appeal(play: Play) -> tuple[bool, int, int, float]:
        points = seen.rules.points(play.cards[0]) if evaluate.plays_for_points(seen.rules) else 0
        sheds_all = play.cards[0].sheds and not cards_left(seen.hand, play.cards)
        harm = harm_to_partner(seen, play) + _hurts_own_hand(seen, play)
        return sheds_all, -harm, points, luck.random()

    play = max([_simple_play(seen, card) for card in seen.choices.playable], key=appeal)
    return Draw(seen.seat) if backfires(seen, play) and seen.choices.can_draw else play


def hard(seen: View, luck: Random) -> TurnMove:
    """Counts cards, remembers who drew on which colour, and takes the best-judged play."""
    assert seen.choices and seen.seat is not None
    seat, choices = seen.seat, seen.choices
    if seen.awaiting is Awaiting.THEN_DRAW:
        return NameColor(seat, evaluate.Evaluator(seen).soonest_color())
    if choices.name_color:
        return NameColor(seat, most_held_color(seen.hand, seen.colors))
    plays = [
        play
        for card in choices.playable
        for cards in _sets_from(seen, card)
        for play in plays_of(seen, cards)
    ]
    if not plays:
        return Challenge(seat) if choices.can_challenge and _suspects_bluff(seen) else Draw(seat)
    play = max(plays, key=evaluate.Evaluator(seen).score)
    holds_back = not seen.owed and (_worse_than_drawing(seen, play) or _wastes_a_wild(seen, play))
    if holds_back or backfires(seen, play):
        if choices.can_pass:
            return Pass(seat)
        if choices.can_draw:
            return Draw(seat)
    return play


def jump_in(seen: View) -> Play | None:
    """The play that `easy` or `hard` makes out of turn, if there is one worth making."""
    if seen.jump is None:
        return None
    play = _simple_play(seen, seen.jump)
    return None if _worse_than_drawing(seen, play) else play


def _simple_play(seen: View, card: Card) -> Play:
    """The card's biggest set, naming the commonest colour or number, or the smallest hand."""
    color, numbers = most_held_color(seen.hand, seen.colors), [held.number for held in seen.hand]

    def fit(play: Play) -> int:
        if play.number is not None:
            return numbers.count(play.number)
        return (play.color is color) + cards_saved(seen, play)

    return max(plays_of(seen, (card, *companions(seen, card))), key=fit)


def _sets_from(seen: View, card: Card) -> list[Cards]:
    """The card alone, and its biggest set once for each colour that the set can end on."""
    more = companions(seen, card)
    return [(card,), *((card, *without(more, (last,)), last) for last in dict.fromkeys(more))]


def _hurts_own_hand(seen: View, play: Play) -> bool:
    """Whether a wild would leave its own player with more cards."""
    return backfires(seen, play) or (play.cards[0].color is None and cards_saved(seen, play) < 0)


def _worse_than_drawing(seen: View, play: Play) -> bool:
    """Whether the play would cost the player and their partner more than drawing a card."""
    goes_out = not cards_left(seen.hand, play.cards)
    return not goes_out and (harm_to_partner(seen, play) > 1 or cards_saved(seen, play) < -2)


def _wastes_a_wild(seen: View, play: Play) -> bool:
    """With two players, it is worth drawing a card to save a wild for the finish."""
    rules = seen.rules
    costly = (
        rules.draw_until_playable or rules.round_seconds or rules.number_finish or rules.seven_o
    )
    if play.cards[0].color or len(seen.seated) > 2 or costly or cards_saved(seen, play) > 0:
        return False
    colored = sum(card.color is not None for card in seen.hand)
    spare_wilds = len(seen.hand) - colored - 1
    return min(colored - spare_wilds, seen.counts[seat_after(seen, 1)]) >= FAR_FROM_OUT


def _suspects_bluff(seen: View) -> bool:
    covered = seen.discards[-2].color if len(seen.discards) > 1 else None
    accused = seat_after(seen, -1)
    return (
        accused != seen.partner
        and evaluate.Evaluator(seen).chance_of_color(accused, covered) > WORTH_A_CHALLENGE
    )


STRATEGIES: dict[str, Strategy] = {"random": at_random, "easy": easy, "hard": hard}
