## A file that cannot be opened

problem-file-empty = This file is empty.
problem-file-too-big = This file is too big: I can read up to { $megabytes } MB.
problem-file-too-much-inside = This workbook holds more than I can read. Copy just the scores into a new file.
problem-file-too-many-rows = This sheet goes on past row { $limit }. Copy just the scores into a new file.
problem-file-too-many-columns = This sheet has more than { $limit } columns. Copy just the scores into a new file.
problem-file-old-excel = This is an old Office file, or one with a password. Save it as .xlsx or CSV, without a password.
problem-file-pdf = I can't read scores from a PDF. Save the spreadsheet as .xlsx or CSV.
problem-file-picture = I can't read scores from a picture. Save the spreadsheet as .xlsx or CSV.
problem-file-not-a-sheet = This isn't a kind of spreadsheet that I can read. Save it as .xlsx or CSV.
problem-file-damaged = This file is damaged, and I can't open it. Try saving it again as .xlsx or CSV.
problem-file-stray-quote = Row { $row } has a quotation mark (") out of place. Remove it, or save the sheet again.
problem-file-too-slow = This file takes too long to read. Copy just the scores into a new file, or save it as CSV.
problem-file-too-much-memory = This file needs too much memory to read. Copy just the scores into a new file.
problem-file-busy = I'm busy reading other files. Please send this one again in a minute.
problem-file-not-read = Something went wrong on my side while I was reading this file. Please try again.

## A sheet that cannot be added up

problem-sheet-no-table = I can't find the scores. I need the names of two or more players, across the top or down the side, and their scores in each round.
problem-sheet-no-rounds = I found the players, but no rounds under their names.
problem-sheet-several = More than one tab has scores: { $names }.
problem-sheet-no-such-column = No column of scores is called “{ $name }”. There are: { $names }.
problem-sheet-no-such-tab = No tab with scores is called “{ $name }”. There are: { $names }.
problem-sheet-second-table = Row { $row } seems to start another table, with other players or in another order. Save each table as a file of its own.
problem-sheet-too-many-rounds = This sheet has more than { $limit } rounds. Split it into smaller ones.
problem-sheet-same-name = Two players are called “{ $name }”. Give each a name of their own.
problem-sheet-named-twice = { $name } has two scores in the round of row { $row }. Delete one, or give it another round's number.
problem-sheet-no-name = Column { $column } has numbers but no name in row { $row }. Write the player's name there, or “Notes” to leave it out.
problem-sheet-no-name-in-row = Row { $row } has a score but no name. Write the player's name there, or delete the row.
problem-sheet-bad-cell = I can't read “{ $content }” in row { $row }, column { $column } ({ $player }). A score is a whole number, such as 45 or -45.
problem-sheet-unsaved-formula = Row { $row }, column { $column } ({ $player }) has the formula “{ $content }” but not its result. Type the number there, or open the sheet and save it as .xlsx.
problem-sheet-unclear-number = “{ $content }” in row { $row }, column { $column } ({ $player }) could be thousands or decimals. Write the scores without dots or commas.
problem-sheet-unclear-column = I can't tell whether “{ $name }” is a player.
problem-sheet-unclear-row = I can't tell whether row { $row } is a round. If it is, number it like the others. If not, label it “Total” or delete it.
problem-sheet-unclear-round = I can't tell whether column { $column } is a round. If it is, number it like the others. If not, label it “Total” or delete it.
problem-sheet-countdown = Every column only falls, so this looks like a countdown, which I can't add up. Write each round's own points. If that is what these are, add a “Total” row with their sums.
problem-sheet-running-or-per-round = These numbers mostly move away from zero. Are they running totals, or each round's own score?

## What the command prints

sheet-which-option = Say which with --running or --per-round.
sheet-tab-option = Pick one with --tab NAME.
sheet-column-option = Say which with --keep NAME or --drop NAME.
sheet-both-options = Choose either --running or --per-round.
sheet-round-count =
    { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
sheet-left-out = Columns left out: { $headers }
sheet-disagreement = The totals row gives { $player } { $written }, but the rounds add up to { $summed }.

## Importing and exporting in a chat

ask-all-names = { $who }, reply with all the names in the order shown, with commas between them.
ask-file = { $who }, reply with a CSV, xlsx or JSON file of up to 2 MB. A spreadsheet needs the players' names and their scores in each round.
ask-file-hint = Attach the file
import-read = 📄 I read <b>{ rounds-played }</b> in { $file }.
import-which-tab = 📄 { $file } has scores in more than one tab. <b>Which shall I read?</b>
import-unread = I couldn't read: { $names }. Send such a tab as a file of its own, and I'll say why.
import-is-player = <b>Is “{ $name }” a player?</b> Its numbers begin { $numbers }.
import-joined = joined in round { $round }, starting on { $start }
import-missed = sat out { rounds-played }, counted as { $points }
import-left = left after round { $round }
import-never-played = played no round
import-running =
    { $games ->
        [1] Read as running totals.
       *[other] Read as the running totals of { $games } games, added together.
    }
import-empty-zero = I took an empty cell to mean 0 points.
import-empty-absent = I took an empty cell to mean that the player was absent.
import-unfinished = This game is unfinished.
import-already-there = ⚠️ <b>This looks like game { $number } in /history.</b> If you import it, it will count twice.
import-check = Check the names and the method. Nothing is saved until you tap <b>Import</b>.
import-adjust = The players have a tick. Tap a name to leave it out, or to bring it back.
import-dropped = Nothing was imported.
# These four must be among the words in config/sheet-words.
heading-round = Round
heading-start = Start
heading-total = Total
heading-details = Details
chart-title = The race
chart-target = Target { $target }
button-s-import = Import
button-s-adjust = Columns and totals…
button-s-tab = Another tab
button-ask-all-names = Change the names
button-running = Running totals
button-per-round = Each round's own score
button-a-player = Yes, a player
button-not-a-player = No, leave it out
button-empty-zero = Empty is 0
button-empty-absent = Empty is absent
button-file-png = Chart
button-file-csv = CSV
button-file-xlsx = Excel
button-file-json = JSON
toast-imported = Imported.
toast-already-there = Not imported yet: this game seems to be in /history already.
problem-names-count = I need { $count } names.
problem-file-not-fetched = I couldn't get that file from Telegram. Please send it again.
problem-import-players = A sheet takes { $least } to { $most } players, and this one has { $count }.
problem-import-tabs = This workbook has scores in more than { $limit } tabs. Copy the one you want into a new file.
problem-json-foreign = This JSON file isn't one of my exports.
problem-json-newer = This file was exported by a newer version of UNO Table.
problem-json-damaged = This export is damaged, at: { $place }
export-too-big = ⚠️ This file is over { $megabytes } MB, so I can't import it again. For that, export CSV or Excel.
