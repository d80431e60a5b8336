## In the chat

button-open-sheet = 📱 Open sheet
welcome-to-sheet = Tap below to open the score sheet.
seat-free-again = 🪑 The seat of <b>{ $name }</b> was claimed, and is free again.

## The page gets these, so they can have no variables. The chat uses the first two as well.

page-score-who-went-out = Who went out?
page-score-which-side = Which side was up when the round ended?
page-score-title = { sheet-name }
page-score-round = { heading-round }
page-score-total = { heading-total }
page-score-start = { heading-start }
page-score-time-up = { button-time-ran-out }
page-score-light = { button-side-light }
page-score-dark = { button-side-dark }
page-score-mark-out = { held-out }
page-score-mark-sat-out = { held-sat-out }
page-score-mark-ko = knocked out
page-score-sat-out = { button-sat-out }
page-score-ko = { button-knocked-out }
page-score-other = { button-others }
page-score-done = { button-done }
page-score-undo = { button-s-undo }
page-score-keep-theirs = { button-keep-theirs }
page-score-use-mine = { button-use-mine }
page-score-draw-for-us = { button-draw-for-us }
page-score-no-draw = { button-no-draw }
page-score-timer = { button-page-timer }
page-score-out = Went out
page-score-chart = Chart
page-score-cards = Cards
page-score-next = Next
page-score-save = Save
page-score-erase = Erase
page-score-take-out = Take out
page-score-tap-total = Tap the points
page-score-tap-cards = Tap each card
page-score-any-color = The colour makes no difference.
page-score-held = in hand
page-score-empty = not entered
page-score-unsent = not saved yet
page-score-leads = leads
page-score-drawn = Cards drawn for the deal
page-score-missing = Whose hand is next?
page-score-saving = Saving the round…
page-score-kept-here = It is kept on this phone until it has been saved.
page-score-on-sheet = On the sheet
page-score-yours = Yours
page-score-just-entered = Someone else entered
page-score-moved-on = The sheet has moved on from this round.
page-score-which-to-keep = Which is right?
page-score-a-lot = That is a lot for one hand.
page-score-change-it = Change it
page-score-is-right = It is right
page-score-from-hands = went out, so this score follows from the other hands. To correct it, tap one of those.
page-score-someone-else = Someone else went out
page-score-not-saved = This was not saved
page-score-discard = Throw it away
page-score-is-for = Put mine in round
page-score-correct = Correct a score
page-score-tap-to-correct = Tap a score to correct it.
page-score-earlier = Earlier rounds
page-score-later = Later rounds
page-score-go-to = Go to a round

## Plain text that the server puts in a view. The chat uses the first five as well.

sheet-name = Score sheet
sheet-who-plays = Who is playing?
sheet-is-it-right = Is this right?
sheet-which-is-you = Which one is you?
sheet-claim-why = With your own seat you can enter your hand from your own phone.
sheet-in-order = Add them in seating order.
sheet-name-field = Name
sheet-add = Add
sheet-check = If not, tap a hand to change it.
sheet-chat-is-asking = The chat is asking about a hand that was typed there.
sheet-looking = You're watching
sheet-no-free-seat = Every seat has been claimed. Whoever started the sheet can free one, or add you.
sheet-kept = This sheet has been put away.
sheet-to-next = Open the next sheet
sheet-ask-claim = Are you { $name }?
sheet-ask-undo = Undo this? { $what }
sheet-marks = Reading the sheet
sheet-marks-explained = A large figure is a score. A figure in brackets is a hand that scored for the round's winner, whose cell is gold. A gold corner marks the dealer. ⏱ means that time ran out, and ○ and ● are Flip's light and dark sides.
sheet-ask-clear = Take out every hand of this round? Undo brings them back.
sheet-ask-strike = Delete round { $round }? Undo brings it back.
sheet-edition = Edition
sheet-method = Scoring
sheet-target = Target
sheet-points = Points
sheet-other-length = Other length, such as 4 or 2:30

## Refusals. One that starts with "app-" takes the place of the chat's.

refusal-no-such-sheet = That score sheet is no longer there.
refusal-someone-was-first = Someone else entered something different first.
refusal-round-moved-on = The rounds changed before this arrived.
refusal-other-side = This round has cards from the other side of the deck.
refusal-hand-does-not-fit = The players or the edition have changed since this was tapped.
refusal-sheet-moved-on = The sheet changed before that tap arrived.
app-refusal-not-your-sheet = Only the players, whoever started the sheet and admins can change it. If you're playing, claim your seat.
app-refusal-sheet-put-away = { sheet-kept }
app-refusal-sheet-in-use = Another game is being scored in this chat. Finish it or end it first.
app-problem-side-differs = { refusal-other-side }
app-toast-reopened = The sheet is open again.
