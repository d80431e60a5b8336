history = 📚 <b>Past games.</b> Tap a number to open one.
history-empty = No game has been played here yet.
history-game =
    <b>{ $number }.</b> { $day } · { $kind } · { rounds-played }{ $state ->
        [deleted] {" "}· <i>deleted</i>
        [unfinished] {" "}· <i>unfinished</i>
       *[over] {""}
    }
stats-empty = There are no such games yet.
stats =
    🏅 <b>Leaderboard</b> · { $count ->
        [0] no game finished
        [one] 1 game
       *[other] { $count } games
    }{ $unfinished ->
        [0] {""}
       *[other] {" "}· { $unfinished } unfinished
    }
stats-player =
    <b>{ $rank }. { $name }</b>
    Games won: { $games ->
        [0] none finished yet
       *[other] { $games_won } of { $games }
    } · rounds: { $rounds_won } of { $rounds }
stats-average = Average hand left: { $points }
record-best-round = ⭐ Best round: { $names }, catching { $count } points
record-round-streak = 🔥 Most rounds in a row: { $names }, { $count }
record-game-streak = 👑 Most games in a row: { $names }, { $count }
button-older = Older
button-newer = Newer
button-stats-all = All
button-stats-real = Real cards
button-stats-online = In the chat
