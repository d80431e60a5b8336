"""How good a play is, judged from one player's view. Scores are roughly in cards."""

from collections import Counter

from engine.cards import Card, Cards, Color, without
from engine.effects import hits_own_player, players_skipped
from engine.legal import cards_left, shed_with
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
SHED = 0.8  # a card that will go down under a Discard All
SHEDDER = 3.0  # the Discard All itself, which takes more with it later
HEAVY = 1.5  # for each card that a + card costs, where a big hand is knocked out

# What is worth doing.
FOLLOW = 1.0  # leaving a colour that one can follow
BLOCK = 1.5  # leaving a card that the next player cannot follow
AGAIN = 4.0  # another turn at once, with a card to play in it
DEBT = 0.4  # for each card that a lone opponent must take
ATTACK = 1.0  # stopping a player who is about to go out
BLUFF = 0.5
SWAP = 2.0  # for each card fewer after the hands have moved
KNOCKOUT = 20.0  # a debt that takes an opponent to the limit
BACKFIRE = 3.0  # for each card of a debt that comes back
GIFT = 0.5  # the share of a hand's strong cards that is counted as lost when it is handed over
RARE = 0.5  # for each card more that the named colour should take to come
BACKS = 0.25  # how much an opponent's hand counts beside one's own, when both turn over
POINT = 0.3  # for each point shed as a round clock runs out

HUNT = 4  # how many cards it usually takes to draw a given colour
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
    owed = cards_dealt(play.cards) if victim(seen, play) == seen.partner else 0
    # Skip Everyone costs the opponents their turns too.
    return (skipped and not play.cards[0].skips_all) + owed


def cards_dealt(cards: Cards) -> int:
    """About how many cards these make their victim take."""
    return sum(HUNT if card.hunts else card.draws for card in cards)


def backfires(seen: View, play: Play) -> bool:
    """Whether the debt comes back to a player who cannot pass it on."""
    rules, card, rest = seen.rules, play.cards[0], without(seen.hand, play.cards)
    if not (rest and hits_own_player(rules, play.cards, len(seen.seated))):
        return False
    if rules.stacking is Stacking.NONE:
        return True
    # Another card that comes back helps only as the last one, which hits the opponent.
    if all(held is card for held in rest):
        return rules.number_finish
    return rules.stacking is Stacking.SAME or not any(
        held.draws >= card.draws and not held.reverses for held in rest
    )


def moves_hand(seen: View, card: Card) -> bool:
    return card.shuffles or seen.rules.swaps(card) or (seen.rules.seven_o and card.number == 0)


def cards_saved(seen: View, play: Play) -> int:
    """How many cards fewer one's side holds after a play has moved the hands."""
    number, left = play.cards[0].number, len(seen.hand) - len(play.cards)
    if not (left and moves_hand(seen, play.cards[0])):
        return 0
    if play.cards[0].shuffles:
        return left - (sum(seen.counts) - 1) // len(seen.seated)  # one's own share comes last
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
        deck, shown = seen.rules.faces(seen.flipped), seen.hand + seen.discards
        self._unseen = max(1, len(deck) - len(shown))
        self._colors = Counter(card.color for card in deck) - Counter(card.color for card in shown)
        self._faces = [card.face for card in shown]

    def score(self, play: Play) -> float:
        seen, card = self._seen, play.cards[-1]
        rest, color = without(seen.hand, play.cards), card.color or play.color
        if card.sheds:
            rest = without(rest, shed_with(seen.hand, play.cards))
        if not rest:
            return GOING_OUT
        if card.flips:
            return self._worth_after_flip(len(rest))
        score = self._hand_worth(rest) + SWAP * cards_saved(seen, play)
        if (card.color is None or self._rules.box.mercy) and moves_hand(seen, card):
            score -= GIFT * sum(map(self._power, rest))
        if backfires(seen, play):
            return score - BACKFIRE * (seen.owed + card.draws)
        score += self._harm_done(play)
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

    def soonest_color(self) -> Color:
        """The colour with most cards unseen, or of several the one that is held most."""
        held = [card.color for card in self._seen.hand]
        return max(self._seen.colors, key=lambda color: (self._colors[color], held.count(color)))

    def _power(self, card: Card) -> float:
        """What one card is worth keeping for, whatever else is in the hand."""
        if not (card.draws or card.names):
            return 0
        rules = self._rules
        is_handy = card.names and not hits_own_player(rules, (card,), len(self._seen.seated))
        return (WILD if is_handy else 0) + (HEAVY * card.draws if rules.box.mercy else 0)

    def _menace(self, cards: Cards) -> float:
        return sum(self._power(card) + DEBT * cards_dealt((card,)) for card in cards)

    def _worth_after_flip(self, cards: int) -> float:
        """Hidden faces count as average cards, and the opponents' backs as what they are."""
        seen = self._seen
        now, then = self._rules.faces(seen.flipped), self._rules.faces(not seen.flipped)
        own = cards * (sum(map(self._power, then)) / len(then) - 1) + FOLLOW
        usual = self._menace(now) / len(now)
        rivals = [seat for seat in seen.seated if seat not in (seen.seat, seen.partner)]
        gains = [self._menace(seen.backs[seat]) - usual * seen.counts[seat] for seat in rivals]
        return own - BACKS * sum(gains) / len(gains)

    def _harm_done(self, play: Play) -> float:
        """The worth of knocking the victim out, or of making them draw to a rare colour."""
        seen, card, seat = self._seen, play.cards[-1], victim(self._seen, play)
        if seat == seen.partner:
            return 0
        if card.hunts and play.color:
            return RARE * (self._unseen / (self._colors[play.color] + 1) - HUNT)
        debt = seen.owed + cards_dealt(play.cards)
        return KNOCKOUT * (debt > 0 and 0 < self._rules.box.mercy <= seen.counts[seat] + debt)

    def _hand_worth(self, hand: Cards) -> float:
        rules = self._rules
        colors = [card.color for card in hand]
        faces = {card.face for card in hand if card.color}
        worth = sum(map(self._power, hand)) + FACE * len(faces) - len(hand)
        worth += COLOR * sum(1 - 0.4 ** colors.count(color) for color in self._seen.colors)
        for color in {card.color for card in hand if card.sheds}:
            worth += SHEDDER + SHED * (colors.count(color) - 1)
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
        if card.draws or card.skips or card.hunts:
            return ATTACK * danger * (1 + cards_dealt((card,)))
        by_face = max(0, 8 - self._faces.count(card.face)) / self._unseen if card.color else 0
        stuck = (1 - self.chance_of_color(seat, color)) * max(0, 1 - by_face) ** seen.counts[seat]
        score = BLOCK * stuck * (1 + danger)
        if card.reverses:
            score += ATTACK * (1 / seen.counts[seat_after(seen, 1)] - danger)
        return score

    def _plays_again(self, cards: Cards) -> bool:
        players = len(self._seen.seated)
        card = cards[0]
        if hits_own_player(self._rules, cards, players):
            return False
        hits = card.draws > 0 or (card.hunts and card.names is not None)
        return (players_skipped(cards, players) or hits) == players - 1

    def _extra_turn_worth(self, hand: Cards, top: Card, color: Color) -> float:
        if len(hand) < LONGEST_RUN and self._runs_out(hand, top, color):
            return GOING_OUT / 2
        following = sum(_follows(card, top, color) for card in hand)
        danger = 1 / self._seen.counts[seat_after(self._seen, 1)]
        threat = cards_dealt((top,)) * (DEBT + ATTACK * danger / 2)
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
            as_a_set = rules.goes_in_sets(card) and all(held.face == card.face for held in rest)
            if as_a_set or not cards_left(hand, (card,)):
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
