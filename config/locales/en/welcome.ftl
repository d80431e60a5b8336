greeting =
    👋 Hello! I deal UNO right here in the chat, for 2 to 10 players.

    Tap <b>Play</b> or send /uno@{ $bot } to open a table. /help@{ $bot } explains the rest.
welcome =
    👋 Hello! I deal UNO in Telegram groups, for 2 to 10 players.

    Add me to a group and tap <b>Play</b> there. I need no admin rights.

    /help shows how it works, and /rules has the rules.
groups-only = UNO is played in a group. Add me to one, and tap <b>Play</b> there.
help =
    <b>How to play</b>
    1. In a group, tap <b>Play</b> or send /uno@{ $bot }.
    2. Everyone taps <b>Join</b>, and the host taps <b>Start</b>.
    3. Your cards show in a message that only you can see. On your turn, tap one to play it.

    Can't find your cards? Tap <b>My hand</b> on the board. If nothing opens, tap <b>In private</b>.
    Down to one card? Tap <b>UNO!</b> The same button catches a player who forgot.

    /uno@{ $bot } — open a table, or bring the board back
    /rules@{ $bot } — the rules in force
    /leave@{ $bot } — leave the game
    /end@{ $bot } — end the game (host or admin)

command-uno = Play UNO, or bring the board back
command-rules = The rules in force
command-leave = Leave the game
command-end = End the game (host or admin)
command-help = How to play
command-start = Get going

button-play = Play
button-add-to-group = Add me to a group

# Replaces a message that is too old to delete.
retired = <i>This message is out of date.</i>
