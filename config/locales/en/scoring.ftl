## Cards, editions and methods

card-skip = Skip
card-reverse = Reverse
card-wild = Wild
card-wild-2 = Wild +2
card-wild-4 = Wild +4
card-wild-6 = Wild +6
card-wild-10 = Wild +10
card-reverse-4 = Wild Reverse +4
card-reverse-6 = Wild Reverse +6
card-blank = Blank
card-swap = Swap Hands
card-shuffle = Shuffle Hands
card-custom = Customizable
card-flip = Flip
card-skip-all = Skip Everyone
card-discard-all = Discard All
card-draw-color = Wild Draw Color
card-roulette = Color Roulette
card-ko = Knocked out

edition-classic = Classic
edition-indonesia = Indonesia
edition-vietnam = Vietnam
edition-classic-112 = 112 cards
edition-flip = Flip
edition-no-mercy = No Mercy

method-winner = Winner scores
method-lowest = Lowest wins
method-elimination = Elimination
method-minus = Minus points
method-winner-explained = Whoever goes out scores all the other hands, and the first to the target wins.
method-lowest-explained = Everyone scores their own hand. When someone reaches the target, the lowest total wins.
method-elimination-explained = Everyone scores their own hand. Reach the target and you are out; the last one in wins.
method-minus-explained = Everyone scores minus their own hand, and the total nearest zero wins when you stop.
to-target = to { $target }
played-online = Played online
played-at-table = Real cards

## The sheet

sheet-title =
    📝 <b>{ sheet-name }</b>
    { $setup }
who-plays = <b>{ sheet-who-plays }</b> Tap <b>Type the names</b> and give them in seating order, or each tap <b>I'm playing</b>.
last-table = Last time: { $names }
one-name-or-several = 👉 <b>Is “{ $names }” one player, or { $count }?</b>
ask-new-sheet = { $players } are in the middle of a game, with { rounds-played } played. Put it away in /history@{ $bot }, and start a sheet for { $names }?
ask-new-sheet-unsaved = { $players } have just started a sheet. Drop it, and start one for { $names }?
claim-announced = 🪑 { $by } has claimed the seat of <b>{ $name }</b>, and can now change the scores. Whoever started the sheet can undo that.
sheet-rules =
    📝 <b>How this sheet is scored</b>
    { $setup }
sheet-rules-time = If time runs out, the lowest hand wins the round.
sheet-rules-numbers = Number cards are worth their number, and the others:
sheet-rules-flip-light = <b>Light side</b>
sheet-rules-flip-dark = <b>Dark side</b>
draw-explained = <b>Dealer draw.</b> Everyone takes a card, and the highest number deals.
draw-tie = A tie! Only { $names } draw again.
draw-whose = 👉 <b>Which card did { $name } draw?</b>
drew = Drawn: { $cards }
drew-again = Drawn again: { $cards }
coming-round = Round { $round }: <b>{ $dealer }</b> deals, and { $starter } starts.
timer-running = ⏱ Time is up { $when }.
who-went-out = 👉 <b>{ page-score-who-went-out }</b>
round-title =
    { $count ->
        [0] <b>Round { $round }</b>
       *[other] <b>Round { $round }</b> went to { $names }
    }
round-time-up = Time ran out.
round-light = The light side was up.
round-dark = The dark side was up.
held-out = out
held-total = { $points } in all
held-ko = knocked out = { $points }
held-sat-out = sat out
held-sat-out-for = sat out = { $points }
sheet-standings = <b>Standings</b>
standing-left = left
standing-eliminated = out in round { $round }
standing-to-go = { $points } to go
standing-to-spare = { $points } to the limit
wins =
    { $count ->
        [one] wins
       *[other] share
    }
sheet-won = 🏆 <b>{ $names } { wins } the game!</b>
sheet-decided-earlier = That was settled in round { $round }.
sheet-put-away = <i>Kept in</i> /history@{ $bot }
sheet-deleted = 🗑 This score sheet was deleted.

## Entering a round

entry-title = 📝 <b>Round { $round }</b>
entry-correcting = ✏️ <b>Correcting round { $round }</b>
entry-missing = Still missing: <b>{ $names }</b>
entry-check = 👉 <b>{ sheet-is-it-right }</b> If not, tap a name or Undo.
which-reading = 👉 <b>What does { $name } hold?</b> “{ $hand }” can be read in more than one way.
panel-coming = One moment…
keypad-title = 🧮 Round { $round } · { $owner }'s keypad
keypad-correcting = 🧮 Correcting round { $round } · { $owner }'s keypad
keypad-how = <b>How will you enter { $name }'s hand?</b> I'll remember for next time.
keypad-total = Tap { $name }'s <b>total points</b>, then Done.
keypad-cards = Tap <b>each card</b> that { $name } holds, then Done.
keypad-replaces = It will replace: { $hand }
keypad-others = Did <b>{ $name }</b> miss this round? Or tap a name to enter another hand.
keypad-replace =
    Someone else has just entered <b>{ $name }: { $theirs }</b>
    You have <b>{ $yours }</b>
entry-advice = Tap a name to enter that hand.
entry-change = Tap a name to change that hand.
which-side = 👉 <b>{ page-score-which-side }</b>
who-is = 👉 <b>Who is “{ $name }”</b>, with { $hand }?
whose-hand = 👉 <b>Whose hand is “{ $hand }”?</b>
too-many = That makes { $count } of “{ $card }”, and a pack has { $pack }.
hand-reminder = ⏰ { $names }: the table is waiting for the cards.
alarm-warning = ⏱ <b>Hurry!</b> Time is up { $when }.
alarm-time-up = ⏰ <b>Time is up!</b> Cards down, and count your hands.

## Prompts. $first and $second are two of the players.

ask-hint = Type it here
ask-names = { $who }, reply with the names in seating order, with commas between them.
ask-cancel = Or /cancel@{ $bot }
ask-newcomer = { $who }, reply with the new player's name.
timer-stop-words = stop, off, cancel, 0
ask-draws = { $who }, reply with the cards drawn, like <code>{ $first } 7; { $second } skip</code>
ask-round = { $who }, reply with the hands, like <code>{ $first } out; { $second } 5 +2 wild</code>. A total such as 34 will do.
ask-hand = { $who }, reply with { $name }'s cards, like <code>5 +2 wild</code>, or just the total.
ask-rename = { $who }, reply with a new name for { $name }.
ask-start = { $who }, reply with the points that { $name } starts on.
ask-target = { $who }, reply with the target, or 0 for none.
ask-value = { $who }, reply with the points for “{ $card }”.
ask-timer = { $who }, reply with a length, like <code>4</code> for minutes, or <code>2:30</code>.

## The menu

sheet-menu = 📝 <b>This score sheet</b>
sheet-settings = <b>Settings:</b> { $setup }
sheet-values = <b>Card values.</b> Tap a card to change its points. Every round is counted again.
sheet-teams = <b>Teams.</b> Tap a name to move it to the next team. A team has one total.
sheet-players = <b>Players</b>, in seating order. Tap one to make a change.
sheet-player = <b>{ $name }</b> · seat { $place } · started on { $start } · total { $total }
sheet-claim = <b>{ sheet-which-is-you }</b> { sheet-claim-why }
sheet-rounds =
    { $count ->
        [0] No round has been played yet.
       *[other] <b>Rounds.</b> Tap one to see, correct or delete it.
    }
sheet-changes =
    { $count ->
        [0] Nothing has been changed yet.
       *[other] <b>Who changed what</b>
    }
sheet-timer = <b>Round timer.</b> Tap a length to start it.
sheet-end = End the game now? Whoever leads wins.
sheet-delete = Delete this score sheet? You can restore it afterwards.
sheet-all-claimed = Every seat has been claimed. Whoever started the sheet can free one, under More… → Players.

change-entered = { $by } entered round { $round }
change-corrected = { $by } corrected round { $round }: { $scores }
change-now-out = { $by } changed round { $round }: { $name } went out
change-now-time-up = { $by } changed round { $round }: time ran out
change-disagreed-out = { $by } says that { $name } went out in round { $round }
change-disagreed-time = { $by } says that time ran out in round { $round }
change-disagreed = { $by } has a different count for round { $round }: { $scores }
change-deleted-round = { $by } deleted round { $round }
change-ended = { $by } ended the game
change-undid = { $by } undid this: { $what }
change-redid = { $by } redid this: { $what }
change-cleared = { $by } started round { $round } over
change-went-out = { $by } noted that { $name } went out
change-time-up = Time ran out
change-gave-hands = { $by } entered the cards of { $name }
change-began-round = Part of a round was entered
change-drew = { $by } went on with the dealer draw
change-skipped-draw = { $by } skipped the dealer draw
change-overtook = This round took the place of one that was only half entered. Undo brings that back.
change-misnumbered = You wrote round { $said }, but this is round { $round }. To change an earlier round, tap Undo and use /fix.
change-too-many = { too-many }
change-undid-entered = { $by } took back round { $round }
change-undid-corrected = { $by } undid the correction of round { $round }
change-undid-deleted-round = { $by } brought back round { $round }
change-undid-ended = { $by } undid the game's end
change-kept-playing = { $by } chose to keep playing
change-joined = { $by } seated { $name }
change-left = { $by } noted that { $name } left
change-renamed = { $by } renamed { $old } to { $name }
change-moved = { $by } moved { $name } up a seat
change-claimed = { $by } claimed the seat of { $name }
change-unclaimed = { $by } freed the seat of { $name }
change-start = { $by } started { $name } on { $points }
change-dealer = { $by } gave the deal to { $name }
change-edition = { $by } chose the edition “{ $edition }”
change-method = { $by } chose “{ $method }”
change-target =
    { $target ->
        [0] { $by } took the target away
       *[other] { $by } set the target to { $target }
    }
change-value = { $by } made “{ $card }” worth { $points }
change-teams = { $by } changed the teams
change-deleted = { $by } deleted the sheet
change-restored = { $by } restored the sheet
change-imported = { $by } imported { $file }

rounds-played =
    { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }

## Buttons

button-s-sit = I'm playing
button-s-again = Same players again
button-s-ready = Ready
button-s-clear = Start this round over
button-s-undo = Undo
button-s-redo = Redo
button-s-fix-save = Save the round
button-s-open-draw = Draw for dealer
button-page-delete = Delete…
button-page-fix-ending = Change who went out
button-by-cards = 🃏 Tap each card
button-by-total = 🔢 Enter the total
button-cards = 🃏 Use cards
button-total = 🔢 Use a total
button-others = Other…
button-use-mine = Use mine
button-keep-theirs = Keep theirs
button-one-player = One player
button-several-players = { $count } players
button-sheet-keep = Keep this one
button-sheet-new = Start anew
button-undo-claim = Undo the claim
button-s-correct = Correct
button-s-strike = Delete the round
button-s-end = End the game
button-s-go-on = Keep playing
button-s-rematch = Rematch
button-s-delete = Delete the sheet
button-delete-it = Delete it
button-s-restore = Restore
button-s-reopen = Reopen
button-s-claim = That's me
button-s-unclaim = Free the seat
button-s-leave = Leaves
button-s-return = Comes back
button-s-up = Move up a seat
button-s-deals = Deals next
button-page-top = More…
button-page-settings = Settings
button-page-values = Card values
button-page-teams = Teams
button-page-players = Players
button-page-claim = Claim my seat
button-page-rounds = Rounds
button-page-changes = Changes
button-page-timer = Timer
button-page-end = End early…
button-ask-names = Type the names
button-ask-draws = Type it
button-ask-round = Type it
button-ask-rename = Rename
button-ask-start = Starting points
button-ask-target = Other target
button-ask-timer = Other length
button-add-player = Add a player
button-cancel = Cancel
button-close = Close
button-erase = ⌫
button-done = Done
button-draw-for-us = Draw for us
button-no-draw = Skip the draw
button-time-ran-out = Time ran out
button-sat-out = Sat out
button-knocked-out = Knocked out
button-save-anyway = It's right, save it
button-nobody = Leave it out
button-side-light = Light side
button-side-dark = Dark side
button-start-timer = ⏱ Start { $length }
button-stop-timer = Stop the timer
button-no-target = No target
button-teams-pairs = Pairs, opposite
button-teams-none = No teams

## Toasts, refusals and problems: plain text

toast-draw-next = Now the card of { $name }.
toast-deals = { $name } deals.
toast-saved = Round { $round } is saved.
toast-timer-stopped = The timer is stopped.
toast-no-timer = No timer is running.
toast-cancelled = Cancelled.
toast-nothing-to-cancel = I haven't asked you anything.
toast-round-deleted = Round { $round } is deleted. Undo brings it back.
toast-playing-on =
    { $target ->
        [0] Play on!
       *[other] Play on, to { $target }!
    }
toast-claimed = You are { $name }.
toast-claim-first = If that is you, tap That's me. Then you can enter hands.
refusal-just-appeared = That button had only just appeared, so I took this for a double tap. Tap again if you meant it.
toast-type-it = Reply to the message that I'm sending.
toast-file = On its way.
toast-deleted = Deleted. It can be restored.
toast-restored = Restored. It's in /history.
toast-reopened = The sheet is at the bottom of the chat.

refusal-not-your-sheet = Only the players, whoever started the sheet and admins can change it. If you're playing, tap More… and claim your seat.
refusal-no-sheet = No score sheet is open here. Start one with /score@{ $bot }
refusal-sheet-put-away = That sheet has been put away. You can reopen it from /history@{ $bot }
refusal-game-is-over = This game is over. Tap Keep playing or Rematch on the sheet.
refusal-names-first = First tell me who is playing.
refusal-no-cards-yet = Tap the cards of { $name } first.
refusal-no-rounds-yet = No round has been played yet.
refusal-no-such-round = Give the number of a round that was played. This sheet has { rounds-played }.
refusal-nothing-to-undo = There is nothing to undo.
refusal-nothing-to-redo = There is nothing to redo.
refusal-no-total-yet = Tap the points of { $name } first.
refusal-too-many-cards = A hand can have up to { $limit } cards.
refusal-out-already = { $name } is already down as going out. If that is wrong, tap Undo.
refusal-hand-entered = Someone else has just entered the hand of { $name }.
refusal-not-your-keypad = That is someone else's keypad. Tap a name on the sheet to open your own.
refusal-keypad-closed = That hand is in. To enter another, tap its name on the sheet.
refusal-starter-only = Only whoever started the sheet, or an admin, can do that.
refusal-seat-yours = You are already { $name }.
refusal-sheet-in-use = Another game is being scored here. Finish it first, or end it under More…
refusal-no-draw-now = The dealer draw comes before the first round. To change the dealer, tap More… → Players.
refusal-nothing-changed = Round { $round } already says that, so nothing has changed.
refusal-edit-ignored = I saw your edit, but it changed nothing. Please send it as a new message, or use /fix@{ $bot } for a round that is saved.
refusal-edit-too-late = I can't tell which round that edit is for, so nothing has changed. Use /fix@{ $bot } with the round's number.
refusal-finish-round-first = Finish entering this round first.
refusal-seat-taken = Someone else has claimed the seat of { $name }.

problem-too-many-players = A sheet has room for { $limit } players.
problem-too-few-players = A game needs at least two players or teams. To stop, end the game.
problem-name-length = A name needs 1 to { $limit } characters.
problem-name-punctuation = A name can't have a comma or a semicolon in it.
problem-name-taken = There is already a { $name }. Add an initial to tell them apart.
problem-name-unknown = I can't tell which player “{ $name }” is.
problem-name-or-card = “{ $text }” could be a player or a card. Put a semicolon before a player, and no comma before a card.
problem-named-twice = This player is named twice, so I kept the first hand.
problem-not-in-round = This player isn't in this round.
problem-player-gone = That player is no longer on this sheet.
problem-one-ending = Only one player can go out, and not if time ran out.
problem-fix-whose = Say whose hand that is, like this: /fix 3 Budi 43. Nothing has changed.
problem-fix-named-twice = A player is named twice, so nothing has changed.
problem-fix-needs-hand = That would leave { $name } with no hand, so nothing has changed. Give theirs too.
problem-fix-needs-ending = Nobody would have gone out, so nothing has changed. Say who did, or that time ran out.
problem-one-card-each = Each player draws exactly one card.
problem-not-drawing = { $name } has no card to draw just now.
problem-side-differs = This round already has cards from the other side. Give every hand again to change it.
problem-edition-lacks-cards = This sheet already has cards that aren't in that edition.
problem-number-needed = I need a whole number, up to { $most }.
problem-timer-length = A timer can run from 10 seconds to 3 hours.
refusal-side-first = First tap which side was up.
