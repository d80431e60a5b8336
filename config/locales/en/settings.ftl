# This language's own name for itself.
language-name = English

settings-group =
    ⚙️ <b>This group's settings</b>
    The language below is for the group and everyone's hand. Whoever has chosen another in <b>My own settings</b> keeps theirs.
settings-friends = ⚙️ <b>The tables that you host for friends</b>
settings-mentions-at-once = I tell a player that it's their turn <b>at once</b>.
settings-mentions-soon = I tell a player that it's their turn <b>after 8 seconds</b>.
settings-mentions-late = I tell a player that it's their turn <b>only near the end</b> of it.
button-mentions-at-once = Tell of a turn at once
button-mentions-soon = Tell of a turn after 8 s
button-mentions-late = Tell only near the end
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
    Choose your language, where your hand opens in a group's game, and whether its reminders also come here. <b>Automatic</b> follows the group's language at its tables, and your app's elsewhere.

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
button-o-messages-1 = Remind me here too
refusal-unknown-zone = I don't know the time zone of “{ $place }”. Try the nearest big city, or a name like Asia/Jakarta.

stats-stood-in = 🤖 A computer stood in for { rounds-played }
