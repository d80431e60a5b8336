## Setting house rules. A page of these must stay under 900 characters.

house-rules = 🏠 <b>House rules.</b> Choose what to change. The table sees each change at once.
button-page-turns = Playing and drawing
button-page-debts = + cards
button-page-twists = Twists
button-page-scoring = Score and time
button-page-deck = The deck
button-save-mix = Save this mix
button-forget-mix = Forget it
ask-mix = Reply with a name for these rules, and they will be on offer at every table here.
button-ask-forget-mix = Forget mix…
button-replace-mix = Replace it
button-keep-mix = Keep the old
ask-forget-mix = Forget “{ $name }”? No table here will be offered it again.
ask-replace-mix = There is already a mix called “{ $name }”, with other rules. Replace it?
toast-mix-saved = Saved as “{ $name }”. Every table here can choose it, under Settings → Rule set.
toast-mix-forgotten = “{ $name }” is forgotten. This table keeps its rules.
refusal-not-your-mix = Someone else saved a mix of that name. Only they or a group admin can change it.

# Each switch has a short name for its button, and one line that explains it.
switch-number_sets = Number sets
switch-number_sets-means = Several cards of one number may go down together.
switch-action_sets = Action sets
switch-action_sets-means = So may several Skips, Reverses or +2s, and they add up.
switch-must_play = Must play
switch-must_play-means = No drawing while you hold a card that fits.
switch-must_play_drawn = Play what you draw
switch-must_play_drawn-means = A drawn card that fits must be played.
switch-draw_until_playable = Draw until it fits
switch-draw_until_playable-means = A draw goes on until a card can be played.

switch-stacking = Stacking
switch-stacking-none = A + card can't be passed on.
switch-stacking-same = +2 goes on +2, and +4 on +4.
switch-stacking-higher = A + card of the same size or bigger passes the sum on.
switch-stacking-priority = Same size or bigger, but the same size must go first.
switch-must_stack = Must stack
switch-must_stack-means = If you can pass a + card on, you must.
switch-challenge = Challenge
switch-challenge-means = A Wild +4 can be challenged as a bluff.
switch-wild_on_draw_card = Wild on a + card
switch-wild_on_draw_card-means = A plain Wild or a Blank may go on a + card once it is paid.

switch-seven_o = Seven-O
switch-seven_o-means = A 7 swaps hands, and a 0 passes every hand on.
switch-jump_in = Jump-in
switch-jump_in-means = The top card's twin may be played out of turn.
switch-number_finish = Number finish
switch-number_finish-means = Your last card must be a number.
switch-auto_uno = Automatic UNO
switch-auto_uno-means = Nobody has to call it, and nobody is caught.
switch-partners = Partners
switch-partners-means = Two against two; either going out wins for both.
switch-play_on = Play on for places
switch-play_on-means = The round goes on until one player is left.

switch-scoring = Scoring
switch-scoring-winner = The winner scores the other hands.
switch-scoring-minus = Everyone scores minus their own hand.
switch-scoring-lowest = Everyone scores their own hand, and the lowest total wins.
switch-target = Target
switch-target-means = The total that ends a match.
switch-round_seconds = Round clock
switch-round_seconds-means = When it stops, the lowest hand wins.
switch-hand_size = Hand size
switch-hand_size-means = How many cards each player is dealt.

switch-wilds = Wild
switch-wilds-means = Names a colour.
switch-wild_fours = Wild +4
switch-wild_fours-means = The next player takes 4.
switch-wild_sixes = Wild +6
switch-wild_sixes-means = The next player takes 6.
switch-reverse_fours = Reverse +4
switch-reverse_fours-means = Sends 4 back the other way.
switch-reverse_sixes = Reverse +6
switch-reverse_sixes-means = Sends 6 back the other way.
switch-blanks = Blank
switch-blanks-means = Names a number.
switch-blank_points = Blank's points
switch-blank_points-means = What it counts in a hand.

choice-off = off
choice-none = No stacking
choice-same = Same card
choice-higher = Same or bigger
choice-priority = In order
choice-winner = Winner scores
choice-minus = Minus points
choice-lowest = Lowest wins

refusal-out-of-range = That must be from { $n1 } to { $n2 }.
refusal-not-a-pace = That is not one of the paces.
refusal-not-when-relaxed = A relaxed game has no round clock, and calls UNO for you. Choose another pace first.
refusal-partners-play-on = Partners can't play on for places: the first one out wins for both.
refusal-partners-need-four = Partners takes exactly four players, and there are { $n1 }.
refusal-deck-too-small = { $n1 } cards are too few to deal { $n3 } each to { $n2 } players.
refusal-mix-name = A name needs 1 to 16 characters.
refusal-too-many-mixes = There is room for six mixes. Use the name of one to replace it.
