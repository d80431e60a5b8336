## /stats

stats-leaderboard = 🏅 Leaderboard
stats-rivals = ⚔️ Head-to-head
stats-record = 🏅 Your record
stats-rivals-explained = How often each player finished a game ahead of the other.
stats-games =
    { $count ->
        [0] no game finished
        [one] 1 game
       *[other] { $count } games
    }{ $unfinished ->
        [0] {""}
       *[other] {" "}· { $unfinished } unfinished
    }
stats-none-selected = No games to show for this choice.
stats-no-record = You have no games yet. Play one, or claim your seat on a score sheet, and it will show here.
stats-wins =
    { $percent }% won · { $won } of { $count ->
        [one] 1 game
       *[other] { $count } games
    }
stats-none-finished = No game finished yet
stats-rounds = Rounds won: { $won } of { $count }
stats-average = Average hand left: { $points }
stats-rating-online = 📈 Online rating
stats-rating-real = 📈 Rating with real cards
stats-rating-explained = Everyone starts on 1000. Finishing ahead of others raises a rating, and finishing behind lowers it.
stats-rivals-own = How often you finished ahead of each player, and how often behind.
stats-ties =
    { $count ->
        [one] 1 tie
       *[other] { $count } ties
    }
stats-words-tonight = tonight, today
stats-words-month = month, this month
stats-unrated = Games with computer players are not rated.
stats-friends = With friends
stats-computers = Against computers
stats-own-sheets = In your private chat
record-best-round =
    ⭐ Best round: { $names }, catching { $count ->
        [one] 1 point
       *[other] { $count } points
    }
record-round-streak = 🔥 Most rounds in a row: { $names }, { $count }
record-game-streak = 👑 Most games in a row: { $names }, { $count }
button-stats-tonight = Tonight
button-stats-month = This month
button-stats-all-time = All time
button-stats-all = All games
button-stats-real = Real cards
button-stats-online = Online
button-charts = 📊 Charts and replays

## In the app

stats-to-app = Tap below to open the statistics.
stats-title = 📊 Statistics
stats-of-player = { $name }'s record
stats-rivals-of = How often { $name } finished ahead of each player, and how often behind.
stats-no-replays = The rounds that you play online will be here. Only a round's own players can replay it.
stats-places = Where you play
stats-percent-chart = Games won so far, in %
stats-records = Records
stats-replays = 🎬 Replays
stats-replay-won = { $names } won
button-replay = 🎬 Replay
replay-title = Replay
replay-deals = { $name } deals
replay-earlier = Earlier round
replay-later = Later round
refusal-no-replay = There is no such round to replay. You can replay the rounds that you played in, once they are over.
refusal-replay-incomplete = Too little was recorded of that round to replay it.
refusal-members-only = Only the members of that chat can see this.
page-to-turn = It's your turn! Back to the table
page-replay-start = To the deal
page-replay-back = One move back
page-replay-play = Play
page-replay-pause = Pause
page-replay-on = One move on
page-replay-end = To the end
page-replay-move = Move
