setup =
    ⚙️ <b>Settings</b>
    { $rules } · { $length } · { $pace }
    Players: { $players }
setup-rule-sets = <b>Choose a rule set.</b>
setup-unsaved = Your house rules aren't saved as a mix, and choosing a rule set drops them.
setup-partners = <b>Who is { $name }'s partner?</b> The other two play together.
button-page-rule-sets = Rule set
button-page-partners = Choose partners
button-table-settings = Reminders and quiet hours
button-drop-rules = Drop and use
