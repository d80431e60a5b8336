preset-classic = Classic rules
preset-classic-label = Classic
preset-classic-blurb = <i>As on the box: no stacking, and a Wild +4 can be challenged.</i>
preset-indonesia = Indonesian rules
preset-indonesia-label = Indonesia
preset-indonesia-blurb = <i>Several cards of one number at once, stacking is a must, and two Blanks.</i>
preset-vietnam = Vietnamese blitz
preset-vietnam-label = Vietnam
preset-vietnam-blurb = <i>Wild +6 and Reverse +4, stacking, and the smallest hand wins if time runs out.</i>

rules-title = <b>UNO · { $rules }</b>
rules-goal = Be the first to play all your cards.
rules-ours = † Our own ruling, where the rules we were given are silent or unclear.

rules-section-start = <b>The deal</b>
rule-dealer = Everyone draws a card, and the highest number deals. Other cards count 0. Those tied draw again, and in later rounds the deal passes left †.
rule-deal = Each player gets { $hand } of the { $deck } cards. The player after the dealer starts.
rule-opening = A first card that is a Skip, Reverse or +2 has its effect, and on a Wild the first player chooses the colour. Any other wild card goes back.

rules-section-turn = <b>Your turn</b>
rule-match = Play a card that matches the top card's colour, number or symbol.
rule-number-sets = Several cards of one number may go down together. The first must match, and the last sets the colour.
rule-action-sets = Several Skips, Reverses or +2s may go down together, and their effects add up.
rule-actions-singly = Action cards go singly †.
rule-may-draw = You may draw instead, even if you could play.
rule-must-play = You may draw only if you can't play.
rule-draw-one = A draw is one card.
rule-draw-until-playable = A draw goes on until a card fits.
rule-may-play-drawn = If the card you drew fits, play it or pass.
rule-must-play-drawn = If the card you drew fits, you must play it.
rule-jump-in = If you hold the top card's exact twin, you may jump in out of turn, unless cards are owed. Play goes on from you.
rule-uno = Tap UNO! on the turn that leaves you one card †, or right after it. If someone else taps it first, before the next move, you draw { $caught }.
rule-auto-uno = UNO is called for you.

rules-section-cards = <b>The cards</b>
rule-skip-reverse = Skip passes over the next player. Reverse turns the direction, and with two players acts as a Skip.
rule-wild = A wild card goes on anything, and you choose the colour.
rule-draw-cards = After a +2 or a Wild +4, the next player takes that many cards and misses their turn.
rule-seven-o = A 7 swaps your hand with a player you choose. A 0 passes every hand on. A last card does neither.
rule-wild-sixes = A Wild +6 does the same with six.
rule-wild-reverse = A Reverse +4 or +6 is wild and turns the direction first, so the cards go back the way they came †.
rule-blanks = A Blank goes on anything and names a number. Only that number, a wild card or another Blank can follow, until it is covered †.
rule-no-wild-on-draw-card = But a plain Wild or a Blank never goes on a + card, even after the cards were taken.

rules-section-debts = <b>Facing a + card</b>
rule-stacking-none = There is no stacking: you can't answer with a + card of your own.
rule-stacking-same = Answer a + card with another of the same kind, in any colour, and the whole sum passes on.
rule-challenge-and-stacking = A Wild +4 that answers another + card can't be challenged †.
rule-stacking-higher = Answer with a + card of the same size or bigger, in any colour, and the whole sum passes on.
rule-stacking-priority = Answer with a + card of the same size or bigger, and the whole sum passes on. If you hold the same size, it must go first, and a plain card goes before its Reverse twin †.
rule-must-stack = If you can answer, you must.
rule-may-stack = You may take the cards instead †.
rule-challenge = A Wild +4 is a bluff if its player held the colour in play. Challenge it: if it was a bluff, they draw the cards and you play on. If not, you draw { $lose } and miss your turn.
rule-no-challenge = A Wild +4 may be played whatever you hold, and can't be challenged †.

rules-section-end = <b>Winning</b>
rule-going-out = The first player with no cards wins. Their last card still has its effect.
rule-number-finish = The last card must be a number. If yours isn't, you draw.
rule-partners = Partners sit opposite. If either goes out, both win, and both get the same score.
rule-play-on = The others play on for places, until one is left.
rule-round-seconds = The round lasts { $clock } at most. Then any cards owed are taken †, and the lowest hand wins.
rule-stuck = If nobody can draw, or after 1,000 turns, the lowest hand wins. Ties share the win †.
rule-scoring-winner = The winner scores the cards in all the other hands.
rule-scoring-minus = Everyone scores minus the cards left in their own hand.
rule-scoring-lowest = Everyone scores the cards left in their own hand.
rule-points = Numbers count their face value; Skip, Reverse and +2 count 20; wild cards 50.
rule-blank-points = A Blank counts { $blank } †.
rule-target-winner = The match ends when someone reaches { $target }. The highest total wins.
rule-target-minus = The match ends when someone reaches −{ $target }. The total nearest zero wins.
rule-target-lowest = The match ends when someone reaches { $target }. The lowest total wins.
rule-one-round = The game is one round.

rules-section-time = <b>Time †</b>
rule-timeout = You have { $pace }. If it runs out, you take any cards you face, or else draw one, and your turn ends.
rule-away = After two such turns in a row you are marked away, and your turns pass quickly until you tap any button.
rule-stand-in = While you are away, a computer plays your cards.
rule-quiet = The clock stands still in the group's quiet hours.
