## In the chat

button-open-table = 🃏 Open table
button-menu = Play
board-in-app = 📱 Everyone is playing in the app. Tap <b>Open table</b> to watch or to join them.
welcome-to-app =
    <b>{ $table }</b>
    Tap below to open the table.

## The page gets every text whose key starts with "page-". These can have no variables.

page-offline = No connection. Trying again…
page-menu = Menu
page-home = Your tables
page-close = Close
page-back = Back
page-cancel = Cancel
page-log = Moves in this round
page-no-moves = Nobody has moved yet.
page-react = React
page-sound = Sound
page-language = Language
page-hand = Your cards
page-playable = can be played
page-players = Players
page-pile = Draw pile
page-clockwise = Play goes clockwise
page-anticlockwise = Play goes anticlockwise
page-choose-color = Choose a colour
page-choose-number = Choose a number
page-choose-player = Swap hands with whom?
page-choose-set = Tap more cards to play them too. The last one sets the colour.
page-play = Play just this
page-play-picked = Play these
page-play-all = Play all
page-uno = UNO!
page-skipped = Skipped
page-passed = Pass
page-timed-out = Too slow
page-caught = Caught!
page-challenge = Challenge!
page-bluff = A bluff!
page-fair = Fair play
page-jumped-in = Jump in!
page-dealer-draw = The highest number deals
page-dealer = Dealer
page-away = away
page-left = left
page-partner = partner
page-out = No cards left
page-round-clock = Time left in the round
page-try-again = Try again
page-knocked-out = Knocked out
page-again = Again!
page-backs = The backs of their cards
reaction-like = Thumbs up
reaction-laugh = Laughing
reaction-wow = Surprised
reaction-cry = Crying
reaction-angry = Cross
reaction-clap = Applause

## Plain text that the server puts in a view

app-greeting = Hello, { $name }!
app-solo-lobby = Choose rules and opponents
app-state-your-turn = Your turn
app-state-paused = Paused
app-state-lobby = Not started
app-state-playing = In play
app-state-between-rounds = Between rounds
app-state-finished = Finished
app-title = { $rules } · round { $round }
app-top = Top card: { $card }
app-deals = { $name } deals
app-away = You're marked away
app-may-jump = ⚡ You can jump in!
app-next-deal = you're in from the next deal
app-watching = you're watching
app-points = { $count } pts
app-advice-challenge = Challenge if you think they held { $color }. If so, they draw { $win }. If not, you draw { $lose }.
app-last-result = The last round's result
app-host = Host
app-roll-call = It's been a while. Waiting for { $names } to say they're here.
app-play-again = Play another game
app-closed = This table has closed.
app-cards = What the cards do
app-players = Players and scores
app-ask-remove = Remove { $name }? They can't join again until they are let back in.
app-pace = Time for a turn
app-length = Length
app-computers = Computer players
app-level = How well they play
app-catch = { $name } has not said UNO. Catch them!
app-own-total = Your total: { $total }
app-relaxed = 12 hours a turn. UNO is called for you, and the game is one round unless you choose a match.
app-host-chooses = { $name }, the host, chooses these.
app-host-or-admin-chooses = { $name }, the host, or a group admin chooses these.
app-too-few-in-group = It takes two. Wait for someone in the group to join, or add a computer.
app-mix-name = A name for these rules

## Refusals. One that starts with "app-" takes the place of the chat's.

refusal-not-in-telegram = Please open this page from Telegram, in your chat with @{ $bot }.
refusal-bad-launch = Telegram didn't confirm who you are. Close this page and open it again from the chat.
refusal-old-launch = This page was opened more than a day ago. Close it and open it again from the chat. Your game is safe.
refusal-opened-elsewhere = You have opened the app in too many places, so this page has stopped.
refusal-bad-link = That link doesn't lead to a table. Ask for a new one.
refusal-too-many-watching = Too many people are watching that table. Try again later.
refusal-not-in-group = Only members of this table's group can take a seat. You are welcome to watch.
refusal-paused = The game was paused, so that tap made no move.
refusal-telegram-silent = Telegram didn't answer, so nothing has changed. Please try again.
refusal-not-understood = I didn't understand that, and nothing has changed.
app-refusal-closed = That game is over.
app-refusal-old-button = The table moved on before that tap arrived.
app-refusal-removed = You were removed from this game. The host can let you back in.
app-refusal-nudge-self = It's your own turn!
app-refusal-too-many-tables = You already host { $most } tables. End one from its menu first.
