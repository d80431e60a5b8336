greeting =
    👋 Hello! I deal UNO right here in the chat, and I keep score when you play with real cards.

    Tap <b>Play</b> or send /uno@{ $bot } to open a table. /help@{ $bot } explains the rest.
welcome =
    👋 Hello! I deal UNO, and I keep score when you play with real cards.

    Try a round against the computer right now, send friends a link to your table, or add me to a group.

    /help shows how it works, and /rules has the rules.
welcome-back =
    { $count ->
        [one] 👋 You have a seat at a table. Tap its name to see your hand here, or start something new.
       *[other] 👋 You have a seat at { $count } tables. Tap a name to see that hand here, or start something new.
    }
welcome-table-gone = That game is over, but you can start one of your own.
help-private =
    <b>In this chat</b>
    Play against the computer, or tap <b>Play with friends</b> and share the link. On your turn, tap a card. Type anything to bring your hand back.
help =
    <b>How to play</b>
    1. In a group, tap <b>Play</b> or send /uno@{ $bot }.
    2. Everyone taps <b>Join</b>, and the host taps <b>Start</b>.
    3. Your cards show in a message that only you can see. On your turn, tap one to play it.

    Can't find your cards? Tap <b>My hand</b> on the board. If nothing opens, tap <b>In private</b>.
    Down to one card? Tap <b>UNO!</b> The same button catches a player who forgot.

    /uno@{ $bot } — open a table, or bring the board back
    /friends@{ $bot } — in private: play with friends by a link, with no group
    /rules@{ $bot } — the rules in force
    /settings@{ $bot } — language, quiet hours and more
    /leave@{ $bot } — leave the game
    /end@{ $bot } — end the game (host or admin)
    /forgetme@{ $bot } — remove your name and settings

    <b>With real cards</b>
    <code>/score@{ $bot } Sari, Budi, Ana</code> — start a score sheet
    <code>/round@{ $bot } Sari out; Budi 5 +2 wild; Ana 34</code> — a round in one message, or use the buttons
    <code>/fix@{ $bot } 3 Budi 43</code> — correct round 3
    /undo@{ $bot } — take back the last change
    <code>/timer@{ $bot } 3</code> — time a round
    /history@{ $bot } — past games
    /stats@{ $bot } — leaderboard, ratings and your record
    /import@{ $bot } — bring in an old spreadsheet

command-uno = Play UNO, or bring the board back
command-friends = Play with friends, by a link
command-rules = The rules in force
command-leave = Leave the game
command-end = End the game (host or admin)
command-settings = Language and other settings
command-forgetme = Remove my name and settings
command-help = How to play
command-score = Keep score for real cards
command-round = Type a round's hands
command-history = Past games
command-stats = Leaderboard, ratings and your record
command-import = Bring in an old spreadsheet

button-play = Play
button-solo = Play against the computer
button-keep-score = Keep score
button-add-to-group = Add me to a group

# Replaces a message that is too old to delete.
retired = <i>This message is out of date.</i>
