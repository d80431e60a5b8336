set-aside-game = Sorry, I could not read a saved game here, so I have set it aside for whoever runs this bot to repair. You can play a new one with /uno@{ $bot }
set-aside-pad = Sorry, I could not read a saved score sheet here, so I have set it aside for whoever runs this bot to repair. You can start a new one with /score@{ $bot }
set-aside-chat = Sorry, I could not read this chat's settings, so I have set them aside and gone back to the usual ones. You can change them with /settings@{ $bot }
set-aside-person = Sorry, I could not read your settings, so I have set them aside and gone back to the usual ones. You can change them with /settings@{ $bot }
forgotten-but-set-aside = A game, a score sheet or a group's settings that I cannot read may still hold your name. If it is repaired, I will remove your name before anyone sees it.
