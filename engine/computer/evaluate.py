"""How good a play is, judged from one player's view. Scores are roughly in cards."""

from collections import Counter

from engine.cards import Card, Cards, Color, without
from engine.effects import players_skipped
from engine.moves import Play
from engine.rules import Rules, Scoring, Stacking
from engine.scoring import hand_points
from engine.state import Seat
from engine.view import View

GOING_OUT = 100.0
PARTNER_HARM = 5.0  # for each card or turn that a partner loses

# What is worth keeping.
WILD = 8.0
ANSWER = 0.5  # a + card, where debts can be stacked
COLOR = 0.5  # for having a colour at all; further cards of it add less and less
FACE = 0.15  # each different face is another way to change colour
SET = 0.8  # a card that will go down with another

# What is worth doing.
FOLLOW = 1.0  # leaving a colour that one can follow
BLOCK = 1.5  # leaving a card that the next player cannot follow
AGAIN = 4.0  # another turn at once, with a card to play in it
DEBT = 0.4  # for each card that a lone opponent must take
ATTACK = 1.0  # stopping a player who is about to go out
BLUFF = 0.5
SWAP = 2.0  # for each card fewer after the hands have moved
POINT = 0.3  # for each point shed as a round clock runs out

LONGEST_RUN = 6  # the biggest hand in which to look for a way out in one go
TURN_SECONDS = 3  # a view has no clock, so time is estimated from the number of turns


def seat_after(seen: View, steps: int) -> Seat:
    """The player `steps` places ahead in the direction of play, or behind if it is negative."""
    assert seen.seat is not None
    return seen.seated[(seen.seated.index(seen.seat) + steps * seen.direction) % len(seen.seated)]


def victim(seen: View, play: Play) -> Seat:
    """The next player after this play, who is the one that a Skip or a + card would hit."""
    turns_back = play.cards[0].reverses and len(play.cards) % 2
    return seat_after(seen, -1 if turns_back else 1)


def harm_to_partner(seen: View, play: Play) -> int:
    """The cards and turns that a play costs one's partner."""
    if seen.partner is None:
        return 0
    skips = players_skipped(play.cards, len(seen.seated))
    skipped = seen.partner in [seat_after(seen, step + 1) for step in range(skips)]
    owed = sum(card.draws for card in play.cards) if victim(seen, play) == seen.partner else 0
    return skipped + owed


def cards_saved(seen: View, play: Play) -> int:
    """How many cards fewer one's side holds after a 7 or a 0 has moved the hands."""
    number, left = play.cards[0].number, len(seen.hand) - len(play.cards)
    passes = seen.rules.seven_o and number == 0
    if not (passes or seen.rules.swaps(play.cards[0])) or not left:
        return 0
    giver = seat_after(seen, -1) if play.target is None else play.target
    if giver == seen.partner:
        return 0
    saved = left - seen.counts[giver]
    if number == 0 and seen.partner is not None and len(seen.seated) == 4:
        saved += seen.counts[seen.partner] - seen.counts[seat_after(seen, 1)]
    return saved


def plays_for_points(rules: Rules) -> bool:
    return rules.round_seconds > 0 and rules.scoring is not Scoring.WINNER


class Evaluator:
    """Weighs the plays of one turn, counting the cards that have not been seen."""

    def __init__(self, seen: View) -> None:
        self._seen, self._rules = seen, seen.rules
        deck, shown = seen.rules.deck(), seen.hand + seen.discards
        self._unseen = max(1, len(deck) - len(shown))
        self._colors = Counter(card.color for card in deck) - Counter(card.color for card in shown)
        self._faces = [card.face for card in shown]

    def score(self, play: Play) -> float:
        seen, card = self._seen, play.cards[-1]
        rest, color = without(seen.hand, play.cards), card.color or play.color
        if not rest:
            return GOING_OUT
        score = self._hand_worth(rest) + SWAP * cards_saved(seen, play)
        score -= PARTNER_HARM * harm_to_partner(seen, play)
        score -= self._point_weight() * hand_points(self._rules, rest)
        if card.bluffable and self._is_bluff(rest):
            score -= BLUFF
        if play.number is not None:
            return score + FOLLOW * any(held.number == play.number for held in rest)
        if color is None:
            return score
        if self._plays_again(play.cards):
            return score + self._extra_turn_worth(rest, card, color)
        following = sum(held.color is color for held in rest)
        return score + FOLLOW * (1 - 0.5**following) + self._pressure(play, color)

    def chance_of_color(self, seat: Seat, color: Color | None) -> float:
        """The chance that a player holds this colour. None stands for an unknown colour."""
        seen = self._seen
        cards = seen.counts[seat]
        if color and seen.could_hold:
            cards = min(cards, seen.could_hold[seat][seen.colors.index(color)])
        share = self._colors[color] / self._unseen if color else 1 / len(seen.colors)
        return 1 - max(0.0, 1 - share) ** cards

    def _hand_worth(self, hand: Cards) -> float:
        rules = self._rules
        colors = [card.color for card in hand]
        faces = {card.face for card in hand if card.color}
        worth = WILD * colors.count(None) + FACE * len(faces) - len(hand)
        worth += COLOR * sum(1 - 0.4 ** colors.count(color) for color in self._seen.colors)
        if rules.stacking is not Stacking.NONE:
            worth += ANSWER * sum(card.draws > 0 for card in hand)
        if rules.number_sets or rules.action_sets:
            in_sets = [card.face for card in hand if rules.goes_in_sets(card)]
            worth += SET * (len(in_sets) - len(set(in_sets)))
        if rules.number_finish and all(card.number is None for card in hand):
            worth -= 2 * WILD * len(hand)
        return worth

    def _pressure(self, play: Play, color: Color) -> float:
        seen, card, seat = self._seen, play.cards[-1], victim(self._seen, play)
        danger = 1 / seen.counts[seat]
        if seat == seen.partner:
            return BLOCK * self.chance_of_color(seat, color)
        if card.draws or card.skips:
            return ATTACK * danger * (1 + card.draws)
        by_face = max(0, 8 - self._faces.count(card.face)) / self._unseen if card.color else 0
        stuck = (1 - self.chance_of_color(seat, color)) * max(0, 1 - by_face) ** seen.counts[seat]
        score = BLOCK * stuck * (1 + danger)
        if card.reverses:
            score += ATTACK * (1 / seen.counts[seat_after(seen, 1)] - danger)
        return score

    def _plays_again(self, cards: Cards) -> bool:
        players = len(self._seen.seated)
        return (players_skipped(cards, players) or bool(cards[0].draws)) == players - 1

    def _extra_turn_worth(self, hand: Cards, top: Card, color: Color) -> float:
        if len(hand) < LONGEST_RUN and self._runs_out(hand, top, color):
            return GOING_OUT / 2
        following = sum(_follows(card, top, color) for card in hand)
        danger = 1 / self._seen.counts[seat_after(self._seen, 1)]
        threat = top.draws * (DEBT + ATTACK * danger / 2)
        return threat + (AGAIN + FOLLOW * (1 - 0.5**following) if following else 0)

    def _runs_out(self, hand: Cards, top: Card, color: Color | None) -> bool:
        """Whether the whole hand can be played before anyone else moves."""
        rules = self._rules
        for card in dict.fromkeys(hand):
            # After a wild, `color` is None because any colour can be named.
            if card.color and color and not _follows(card, top, color):
                continue
            if not card.color and not card.draws and top.draws and not rules.wild_on_draw_card:
                continue
            rest = without(hand, (card,))
            if not rest or (rules.goes_in_sets(card) and all(c.face == card.face for c in rest)):
                if card.number is not None or not rules.number_finish:
                    return True
            elif self._plays_again((card,)) and self._runs_out(rest, card, card.color):
                return True
        return False

    def _is_bluff(self, rest: Cards) -> bool:
        seen = self._seen
        open_to_challenge = self._rules.challenge and seen.color and not seen.owed
        return bool(open_to_challenge) and any(card.color is seen.color for card in rest)

    def _point_weight(self) -> float:
        rules = self._rules
        if not rules.round_seconds:
            return 0
        gone = min(1, self._seen.turns * TURN_SECONDS / rules.round_seconds)
        return POINT * (0.02 + gone**4)


def _follows(card: Card, top: Card, color: Color) -> bool:
    return card.color is color or (card.color is not None and card.face == top.face)
