ask-forget = Remove your name and settings?
ask-forget-in-group = { $who }, remove your name and settings?
forget-explained =
    You will leave any game you are in. In groups, your scores stay, under “{ former-player }”.
    All games and score sheets in your private chat with me will be deleted, with everyone's scores on them. To keep one, export it from /history there first.
    This can't be undone.
button-forget = Forget me
forgotten = Done. I have forgotten your name and settings.
not-forgotten = Cancelled. Nothing was removed.
former-player = Former player
refusal-forget-anonymous = I can't tell who you are while you're anonymous. Send /forgetme in a private chat with me.
