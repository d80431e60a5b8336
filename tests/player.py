"""Plays a game as a person would: by what is on the screen, and nothing else."""

from random import Random

from tests.rig import CARD_LABEL, labels

NOT_MOVES = ("⏳", "UNO!", "More…", "‹ Back", "I'm back")


def choose(panel, luck):
    offered = [label for label in labels(panel) if label not in NOT_MOVES]
    cards = [label for label in offered if CARD_LABEL.match(label)]
    return luck.choice(cards if cards and luck.random() < 0.95 else offered)


def to_move(rig, users):
    for user in users:
        if (panel := rig.panel(user)) and "Your turn" in panel.text:
            return user, panel
    return None, None


def round_is_over(rig):
    return any({"Rematch", "Next round"} & set(labels(message)) for message in rig.public()[-1:])


async def play_round(rig, users, think=2.0, seed=0, forgets_uno=0.5):
    """Returns how many taps it took."""
    luck, taps = Random(seed), 0
    for _ in range(3000):
        await rig.wait(think)
        if round_is_over(rig):
            await rig.flush()
            return taps
        user, panel = to_move(rig, users)
        if user:
            if "Two cards left" in panel.text and luck.random() >= forgets_uno:
                await rig.press(user, panel, "UNO!", flush=False)
            await rig.press(user, panel, choose(panel, luck), flush=False)
            taps += 1
        elif racers := [u for u in users if rig.panel(u) and "down to one" in rig.panel(u).text]:
            await rig.play(luck.choice(racers), "UNO!", flush=False)
    raise AssertionError("the round never ended")
