# This language's own name for itself.
language-name = English

settings-group =
    ⚙️ <b>This group's settings</b>
    The language below is for the group and everyone's hand. Whoever has chosen another in <b>My own settings</b> keeps theirs.
settings-friends = ⚙️ <b>The tables that you host for friends</b>
settings-mentions-at-once = I tell a player that it's their turn <b>at once</b>.
settings-mentions-soon = I tell a player that it's their turn <b>after 8 seconds</b>.
settings-mentions-late = I tell a player that it's their turn <b>only near the end</b> of it.
button-mentions-at-once = At once
button-mentions-soon = After 8 s
button-mentions-late = Only near the end
button-language-automatic = Automatic
button-friends-settings = My tables with friends
settings-stand-in-on = A computer plays for anyone who is away.
settings-stand-in-off = The turns of anyone who is away just pass.
settings-zone = <b>Relaxed games</b> go by the time in { $zone }, where it is now { $time }.
settings-quiet = From { $start }:00 until { $end }:00, nobody is reminded or timed out.
settings-no-quiet = There are no quiet hours.
settings-zones = Choose a city in the group's time zone, or send one like this: <code>/settings@{ $bot } Madrid</code>
settings-personal =
    ⚙️ <b>Your settings</b>
    1. The language of your hand and of my answers to you. Automatic follows the group at its tables, and your app elsewhere.
    2. Where your hand opens.
    3. Whether reminders also come by private message.

    /forgetme removes your name and settings.
button-stand-in = A computer stands in
button-zone = Time zone
button-quiet = Quiet hours
button-quiet-from = From { $start }:00
button-quiet-until = Until { $end }:00
button-my-settings = My own settings
button-o-hand-0 = Hand in group
button-o-hand-1 = Hand in private
button-o-messages-0 = Remind in group
button-o-messages-1 = Here as well
refusal-unknown-zone = I don't know the time zone of “{ $place }”. Try the nearest big city, or a name like Asia/Jakarta.

stats-stood-in = 🤖 A computer stood in for { rounds-played }
