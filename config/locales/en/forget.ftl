ask-forget = Remove your name and settings? You will leave any game you are in. Scores stay, under “{ former-player }”. This can't be undone.
button-forget = Forget me
forgotten = Done. I have forgotten your name and settings.
former-player = Former player
