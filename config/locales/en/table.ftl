## Buttons

button-join = Join
button-leave = Leave
button-start = Start
button-more = More…
button-hand = My hand
button-uno = UNO!
button-nudge = Nudge
button-private = In private
button-group = In the group
button-rules = Rules
button-next = Next round
button-rematch = Rematch
button-end = End the game
button-keep = Keep playing
button-ask-leave = Leave…
button-ask-remove = Remove…
button-ask-end = End game…
button-back = ‹ Back
button-back-again = I'm back
button-draw = Draw
button-take = Take { $count }
button-pass = Pass
button-challenge = Challenge
button-just =
    { $count ->
        [1] Just this { $card }
       *[other] Just these { $count }, { $card } on top
    }
button-all = All { $count }, { $card } on top
button-seconds = { $count } s
button-relaxed = Relaxed
button-house = House rules
button-add-computer = Add computer
button-drop-computer = Remove a computer
button-jump = ⚡ Jump in with { $card }
button-setup = Settings
button-remove = Remove
button-confirm = Confirm
button-let-in = Let { $name } back in
button-fill-seat = Add computer
button-new-rules = Change rules
button-untimed = No clock
button-show-here = Show my hand here
button-draw-to-color = Draw to { $color }

## The lobby

pace = { $count } s a turn
pace-relaxed = 12 hours a turn
pace-untimed = no turn clock
length-round = One round
length-match = Match to { $target }
lobby-setup =
    <b>UNO · { $rules }</b>
    { $length } · { $pace }
lobby-host = • { $name } (host)
lobby-player = • { $name }
level-easy = Easy
level-hard = Hard
lobby-computer = • { $name } ({ $level })
lobby-house-rules = 🏠 { $rules }
lobby-round-clock =
    { $minutes ->
        [one] ⏱ After 1 minute, the lowest hand wins.
       *[other] ⏱ After { $minutes } minutes, the lowest hand wins.
    }
lobby-partners = { $first } play against { $second }.
lobby-waiting = Tap <b>Join</b> to play. It takes at least two, and one can be a computer.
lobby-ready = Tap <b>Join</b> to play. { $host } taps <b>Start</b> when everyone is in.
lobby-host-starts = Tap <b>Start</b> when you are ready.
lobby-busy = 🐢 I'm very busy just now, so cards may be slow to show. No clock runs until yours have.
lobby-closed = This table closed before a game began.
dealer-draw = <b>Dealer draw:</b> the highest number deals.
dealer-draw-again = A tie! They draw again.
dealer-drew = { $name } drew { $card }
dealer-is = <b>{ $name } deals.</b>

## The board

board-title = <b>UNO · { $rules }</b>
board-title-match = <b>UNO · { $rules } · round { $round }</b>
top-card = Top card <b>{ $card }</b> { $direction }
cards-held =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
cards-held-of = { $share } cards
board-seat = ▫️ { $name } · { $held }
side-light = ☀️ light side
side-dark = 🌙 dark side
board-mover = ▶️ <b>{ $name }</b> · { $held }
board-uno = <b>UNO!</b>
board-owes = <b>faces +{ $count }</b>
board-away = 💤 away
board-stand-in = 💤 🤖 stands in
board-out = 🏁 Out, in order: { $names }
computer-thinking = 🤖 Thinking…
board-next = <i>next</i>
board-latecomers = Joining at the next deal: { $names }
board-dealt = 🃏 New cards! Tap <b>My hand</b> to see yours.
board-paused = ⏸ <b>Paused.</b> Any player can tap <b>My hand</b> to go on.
turn-clock = ⏳ Time runs out { $when }
turn-seconds = ⏳ This turn lasts { $count } seconds
turn-hours = ⏳ This turn lasts { $count } hours
board-waiting = 👉 <b>{ $name }</b>, tap <b>My hand</b> to play.
board-knocked-out = 💀 Knocked out: { $names }
board-owes-color = <b>must draw to the colour</b>
board-names-color = <b>chooses the colour</b>
round-clock = ⏱ About { $left } left in the round
round-clock-stopped = ⏱ Stopped at { $left }
in-seconds =
    { $count ->
        [one] in 1 second
       *[other] in { $count } seconds
    }
in-minutes = in { $count } minutes
in-hours = in { $count } hours

event-played = { $name } played { $cards }
event-named-color = { $name } chose { $color }
event-drew =
    { $count ->
        [0] { $name } found no card to draw
        [1] { $name } drew a card
       *[other] { $name } drew { $count } cards
    }
event-took = { $name } took { cards-held }
event-passed = { $name } passed
event-skipped = { $name } was skipped
event-timed-out = { $name } ran out of time
event-timed-out-and-drew = { $name } ran out of time, and drew a card
event-challenge-won = { $name } challenged: { $other } was bluffing!
event-challenge-lost = { $name } challenged, but { $other } played fair
event-called-uno = { $name } said <b>UNO!</b>
event-caught = { $name } caught { $other } without UNO!
event-jumped-in = ⚡ { $name } jumped in!
event-swapped = { $name } swapped hands with { $other }
event-passed-hands = Every hand was passed on
event-went-out = 🏁 { $name } is out, in place { $count }
event-left = { $name } left the game
event-removed = { $name } was removed from the game
event-skipped-all = { $name } skipped everyone
event-discarded = { $name } also put down { $cards }
event-flipped = 🔄 Everything turned over, and { $cards } came up
event-turned-up = { $name } turned up and took { $count }: { $cards }
event-knocked-out = 💀 { $name } has { $count } cards, and is knocked out
event-shuffled-hands = All the hands were shuffled and dealt again
seating-joined = 👋 { $name } joined
seating-left = 🚪 { $name } left
seating-removed = 🚪 { $name } was removed
seating-absent = 💤 { $name } didn't answer, and can join again
seating-host = 👑 { $name } is now the host

## Notices

notice-your-turn = { $name }, it's your turn.
notice-reminder = ⏰ { $name }, it's still your turn.
notice-first-reminder = ⏰ { $name }, it's your turn.
notice-nudge = 👋 { $name }, { $by } is waiting for your move.
notice-warning = ⏱ <b>Hurry!</b> The round ends { $when }, and the lowest hand wins.
note-left = You have left this game.
note-removed = You were removed from this game. You can join again if the host lets you back in.
note-let-back-in = The host has let you back in, so you can join again.
note-absent = The others are playing on without you. You can join again, and you keep your points.
note-moved = Your hand opens in the group now. Go there and tap <b>My hand</b>.

## The panel

panel-opening = Opening your hand… If it doesn't show, tap below.
panel-lobby = You're in. Your cards will show here when the game starts.
panel-lobby-host = You're the host. Tap <b>Start</b> when everyone is in, and your cards will show here.
panel-between-rounds = The round is over. Ready for the next?
panel-finished = The game is over. Play again?
panel-away = 💤 <b>You're marked away</b>, as your time ran out twice. Your turns pass quickly until you tap a button.
panel-stand-in = 💤 <b>You're marked away</b>, as your time ran out twice. A computer plays for you until you tap a button.
panel-nudged = 👋 { $by } is waiting for your move.
panel-late = You're in from the next deal. Your cards will show here.
panel-paused = ⏸ <b>The game is paused.</b>
panel-your-turn = 👉 <b>Your turn</b>
panel-their-turn = { $name }'s turn
panel-wait = ⏳ Not your turn yet. The board in the group shows the play.
panel-news = Last change to your hand:
panel-say-uno = <b>One card left. Tap UNO! before they do.</b>
panel-race = <b>{ $name } is down to one card…</b>
panel-out = 🏁 <b>You're out, in place { $place }.</b>
panel-you = you
panel-your-cards = Your cards:
panel-cannot-go = Your other cards:
panel-knocked-out = 💀 <b>You're knocked out</b>, with { $count } cards.
panel-backs = <i>On the backs of their cards:</i>
panel-pile = The pile

advice-draw = Nothing fits. Tap <b>Draw</b>.
advice-drawn = You drew { $card }. Play it, or pass.
advice-drawn-must = You drew { $card }. It fits, so you must play it.
advice-uno = Two cards left: tap <b>UNO!</b> first, then play.
advice-uno-set = If you play down to one card, tap <b>UNO!</b> first.
advice-uno-said = ✓ You've said UNO. Now play.
advice-name-color = <b>Choose a colour for your { $card }.</b>
advice-name-number = <b>Choose a number for your { $card }.</b> Only that number or a wild card can follow.
advice-set =
    <b>Going down: { $cards }</b>
    { $more ->
        [0] The last card sets the colour.
        [1] You hold one more like it. The last card sets the colour.
       *[other] You hold { $more } more like it: play them all, or add some with +. The last card sets the colour.
    }
advice-comes-back = With two players, { $card } comes back to you.
advice-knocked-out = Your hand counts { $points }. You play again in the next round.
advice-swap = <b>Swap hands with whom?</b>
advice-no-bluff = No colour was in play, so a challenge would fail and cost you { $lose }.
advice-owed = <b>You face +{ $count }.</b>
advice-stack = Pass it on with a card below, or take the cards.
advice-must-stack = You can pass it on, so you must.
advice-challenge = Challenge if you think they held a { $color } card when they played it. If so, they draw { $win } and you play on. If not, you draw { $lose } and miss your turn.
advice-color-then-pass = <b>Your Flip turned up a wild. Choose its colour.</b>
advice-color-then-draw = <b>Color Roulette! Choose a colour.</b> You draw until it comes.
advice-color-then-play = <b>The top card is wild. Choose its colour.</b>
advice-color-owed = <b>You must draw until { $color } comes.</b>
advice-challenge-color = Challenge if you think they held { $color }. If so, they draw instead. If not, you draw, and then { $more } more.

menu = <b>This table</b> · host: { $host }
menu-scores = Scores: { $scores }
ask-leave = Leave this game? You can join again for a later deal. If you don't, it counts as a loss.
ask-remove = Choose whom to remove. They can't join again until they are let back in.
ask-end = End this game for everyone?
which-table-ask-leave = Which game do you want to leave?
which-table-ask-end = Which game do you want to end?

## Results

win-or-share =
    { $who ->
        [one] wins
        [partners] win
       *[tied] share
    }
result-round = 🏆 <b>{ $names } { win-or-share } the round!</b>
result-round-of-match = 🎉 <b>{ $names } { win-or-share } round { $round }!</b>
result-match = 🏆 <b>{ $names } { win-or-share } the match!</b>
result-walkover = 🏆 <b>{ $names } { win-or-share } the match</b>, as everyone else has left.
ending-out = These cards were left:
ending-time = Time ran out, so the lowest hand wins.
ending-stuck = Nobody could go out, so the lowest hand wins.
ending-alone = Nobody else is still in the round.
ending-last-in = It ended with a knock-out.
result-no-cards = <b>{ $name }</b>: no cards
result-hand = <b>{ $name }</b>: { $cards } = <b>{ $points }</b>
totals = <b>Scores</b>
totals-winner = <b>Totals</b> · first to { $target }
totals-minus = <b>Totals</b> · until someone is at −{ $target }
totals-lowest = <b>Totals</b> · lowest wins, once someone has { $target }
result-stood-in = <i>(🤖 stood in)</i>
result-leaver = <i>(left the game)</i>
result-not-counted = <i>(not counted)</i>
closed-play-again = Send /uno@{ $bot } to play again.
result-needs-two = It takes two to go on. Someone can join, or you can add a computer.
result-needs-four = Partners takes four. Someone can join, or you can add a computer.
result-points = <b>{ $name }</b>: <b>{ $points }</b>
result-knocked-out = <i>(💀 knocked out)</i>
totals-line = { $rank }. { $name } <b>{ $total }</b>
an-admin = An admin
closed-ended = { $name } ended the game.
closed-abandoned = Nobody has played for a long time, so this table has closed.
closed-empty = Everyone has left, so this table has closed.

## Toasts: plain text, at most 200 characters

toast-joined = You're in!
toast-already-in = You're already in.
toast-next-deal = You're in from the next deal.
toast-opened = The table is open. Others can tap Join.
toast-game-on = A game is already on here.
toast-chosen = Done.
toast-dealt = Cards dealt!
toast-left = You have left the game.
toast-not-in = You're not in this game now.
toast-let-back-in = { $name } can join again.
toast-removed = { $name } is out of the game.
toast-ended = The game is over.
toast-drew = You drew { $card }.
toast-drew-no-go = You drew { $card }. It doesn't fit, so your turn is over.
toast-drew-several = You drew { $count } cards, ending with { $card }.
toast-no-cards = There are no cards left to draw.
toast-uno = UNO! You're safe.
toast-uno-ahead = UNO! It counts if you play down to one card this turn.
toast-caught = Caught! { $name } draws { $count }.
toast-busy = Got it. I'm very busy, so screens are slow. The clock waits for them.
toast-nudged = I'll give { $name } a nudge.
toast-rules = The rules are at the bottom of the chat.
toast-your-turn = It's your turn, and the top card is { $card }.
toast-their-turn = It's { $name }'s turn, and the top card is { $card }.

## Refusals: plain text too

refusal-old-button = That button is out of date.
refusal-closed = That game is over. Send /uno@{ $bot } for a new one.
refusal-no-game = There is no game here. Send /uno@{ $bot } to open a table.
refusal-not-playing = You're not in this game. Tap Join to be dealt in.
refusal-not-seated = You're in from the next deal.
refusal-host-only = Only { $name }, the host, or a group admin can do that.
refusal-host-starts = Only { $name }, the host, can start now. After a quiet minute, any player can.
refusal-double-tap = The colour is chosen. Now tap a card.
refusal-host-alone = Only { $name }, the host, can do that.
refusal-removed = You were removed from this game. The host can let you back in, under More… → Remove…
refusal-join-in-group = Tap Join in the group.
refusal-not-for-you = That question is for someone else.
refusal-said-uno = { $name } is safe. There is nobody to catch.
refusal-join-first = Tap Join first.
refusal-anonymous = I can't tell who you are while you're anonymous. Please use the buttons.
refusal-too-few = It takes at least two players. Invite someone, or add a computer.
refusal-table-full = The table is full: { $most } players at most.
refusal-already-gone = They have already left.
refusal-auto-uno = UNO is called for you in this game.
refusal-head-start = Too soon! { $name } gets a moment to say it first.
refusal-race-on = One moment: someone is down to their last card.
refusal-nobody-to-nudge = Nobody is holding the game up.
refusal-nudge-self = It's your own turn! Tap My hand.
refusal-already-nudged = { $name } has already been nudged this turn.

refusal-set-aside = Sorry, { $name }, I couldn't do what you asked, and nothing has changed. Please try again.
refusal-admins-unknown = Telegram didn't tell me who the admins are here, so nothing has changed. Please try again.
refusal-failed = Sorry, that didn't work. Nothing has changed.
refusal-round-over = No round is being played just now.
refusal-not-your-turn = It's { $name }'s turn.
refusal-not-in-hand = You don't hold that card.
refusal-no-match = That card doesn't match the top card.
refusal-no-wild-on-draw-card = A wild or a Blank can't go on a + card, unless it is a + card too.
refusal-one-card-only = One card a turn in this game.
refusal-not-a-set = Only cards of one number can go down together.
refusal-name-a-color = Choose a colour first.
refusal-name-a-number = Choose a number from 0 to 9 first.
refusal-nothing-to-name = There is nothing to choose for that card.
refusal-only-drawn-card = After a draw, only the card you drew can be played.
refusal-already-drew = You have already drawn this turn.
refusal-draw-first = Draw a card before you pass.
refusal-must-play-drawn = The card you drew fits, so you must play it.
refusal-cards-owed = You face +{ $owed }. Deal with that first.
refusal-must-stack = You can pass the +{ $owed } on, so you must.
refusal-lower-level = A +{ $level } is too low to go on a +{ $last }.
refusal-same-level-first = Play your +{ $last } before a +{ $level }.
refusal-plain-first = Play your plain +{ $level } before the Reverse +{ $level }.
refusal-no-challenge = There is nothing to challenge.
refusal-no-uno = Nobody to catch. Say UNO on your own turn, as you play down to one card.
refusal-no-catch = Too late to catch them.
refusal-same-card-only = Only another card of the same kind can go on this +{ $last }.
refusal-must-play = You hold a card that fits, so you must play.
refusal-number-finish = Your last card must be a number.
refusal-not-an-action-set = Only cards of one kind can go down together.
refusal-name-a-player = Choose whom to swap hands with.
refusal-no-swap = That card swaps no hands.
refusal-already-out = You are already out of this round.
refusal-too-late-to-jump = Too late to jump in.
refusal-own-partner = { $name } is your partner!
refusal-quiet-hours = These are the table's quiet hours. Let them sleep.
refusal-color-owed = You must draw until the colour comes.
refusal-not-a-color-here = That colour is not in play just now.
refusal-goes-singly = That card goes down by itself.
