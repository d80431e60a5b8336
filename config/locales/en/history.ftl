history = 📚 <b>Past games.</b> Tap a number to open one.
history-empty = No game has been played here yet.
history-game =
    <b>{ $number }.</b> { $day } · { $kind } · { rounds-played }{ $state ->
        [deleted] {" "}· <i>deleted</i>
        [unfinished] {" "}· <i>unfinished</i>
       *[over] {""}
    }
button-older = Older
button-newer = Newer
