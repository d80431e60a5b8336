"""Four classic players who answer each prompt after 2 s, on simulated time."""

from bisect import bisect_left
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.player import choose, round_is_over
from tests.rig import Rig
from tgbot.chat.outgoing import game_display

ROUNDS, THINK = 8, 2.0


@dataclass
class Run:
    seconds: float = 0
    prompts: int = 0
    moves: int = 0
    public_calls: int = 0
    sends: int = 0
    board_lags: list[float] = field(default_factory=list)
    prompt_lags: list[float] = field(default_factory=list)
    left_behind: list[int] = field(default_factory=list)
    slow: int = 0
    floods: list[float] = field(default_factory=list)


@asynccontextmanager
async def new_rig():
    with TemporaryDirectory() as folder:
        async with Rig(Path(folder) / "bench.db") as rig:
            yield rig


async def is_picking(rig, game, user):
    pick = (await rig.store.run(game_display.load, game.table.id)).panels[user.id].pick
    return bool(pick and pick.turn_token == game.table.turn_token)


async def next_prompt(rig):
    """Wait until the panel of the player to move has buttons for the game as it stands."""
    while (game := await rig.game()).table.phase == "playing":
        user = rig.telegram.users[game.mover.user_id]
        panel, picked = rig.panel(user), await is_picking(rig, game, user)
        current = any(
            f":{game.table.id}:{game.table.turn_token}:" in str(button.data)
            for button in panel.buttons
        )
        if current and "Your turn" in panel.text and picked == ("Choose a" in panel.text):
            return user, panel
        due = rig.service.context.sender.next_due() or rig.now + 100
        await rig.wait(max(due - rig.now, 1) / 1000)
    return None, None


async def play_round(rig, run, luck):
    await rig.lobby(4)
    if (await rig.table()).is_match:
        await rig.choose(rig.sari, "One round")
    already = len(rig.public()) - 1
    await rig.tap(rig.sari, "Start", flush=False)
    first_call, started, moved_at = len(rig.telegram.calls), rig.now / 1000, []
    tapped = None
    while (prompt := await next_prompt(rig))[0]:
        user, panel = prompt
        if tapped:
            run.prompt_lags.append(max(panel.edited_at - tapped, 0))
        await rig.wait(max(panel.edited_at + THINK - rig.now / 1000, 0))
        button = panel.button(choose(panel, luck))
        if len((await rig.game()).state.hands[(await rig.game()).state.turn]) == 2:
            await rig.press(user, panel, "UNO!", flush=False)
        await rig.press(user, panel, button, flush=False)
        tapped = rig.now / 1000
        run.prompts += 1
        if button.data.startswith("move:"):
            moved_at.append(tapped)
    run.seconds += rig.now / 1000 - started
    await rig.flush()
    assert round_is_over(rig)

    calls = rig.telegram.calls[first_call:]
    public = [
        call
        for call in calls
        if call.method in ("sendMessage", "editMessageText")
        and "ephemeral_message_parameters" not in call.params
        and call.status == 200
    ]
    shown = [call.at for call in public if "Dealer draw" not in call.params["text"]]
    run.board_lags += [shown[bisect_left(shown, at)] - at for at in moved_at]
    run.moves += len(moved_at)
    run.public_calls += len(public)
    run.sends += sum(call.method.startswith(("send", "edit")) for call in calls)
    run.left_behind.append(len(rig.public()) - already)


async def measure(shared):
    run, luck = Run(), Random(1)
    async with new_rig() as rig:
        rig.telegram.quirks.ephemerals_share_budget = shared
        if shared:  # the round in which the bot finds out is not timed
            await play_round(rig, Run(), luck)
        for _ in range(ROUNDS):
            await rig.wait(60)
            await play_round(rig, run, luck)
        run.floods = sorted({call.at for call in rig.refusals() if call.status == 429})
        run.slow = sum(call.flood_wait > 0 for call in rig.telegram.calls)
    return run


async def taps_to_play(label, private):
    async with new_rig() as rig:
        await rig.deal("r1 W b2 | y7 y8 y9")
        if private:
            await rig.tap(rig.sari, "In private")
        taps = 0
        while await rig.counts() == [3, 3]:
            await rig.play(rig.sari, "🔵 Blue" if taps else label)
            taps += 1
        return taps


async def figures():
    for place, private in (("group", False), ("private chat", True)):
        taps = [await taps_to_play(label, private) for label in ("🔴 Red 1", "🌈 Wild")]
        yield f"Taps for a plain card, and for a wild, in the {place}", "{}; {}".format(*taps)
    for budget, shared in (("Separate budget", False), ("Shared budget", True)):
        run = await measure(shared)
        yield f"{budget}: messages left by a round, at most", max(run.left_behind)
        yield f"{budget}: public sends and edits a move", f"{run.public_calls / run.moves:.2f}"
        yield f"{budget}: all sends and edits a move", f"{run.sends / run.moves:.2f}"
        yield f"{budget}: prompts answered a minute", f"{60 * run.prompts / run.seconds:.1f}"
        yield f"{budget}: latest prompt", f"{max(run.prompt_lags):.1f} s"
        yield f"{budget}: board behind, at most", f"{max(run.board_lags):.1f} s"
        yield (
            f"{budget}: 429s; slow successes, in {run.moves} moves",
            f"{len(run.floods)}; {run.slow}",
        )
