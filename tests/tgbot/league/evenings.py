"""Short games for a league."""

import re

from engine.cards import fronts, in_order
from engine.view import legal_moves, view
from tgbot.games import rounds


async def online(rig, players=2, *choices):
    """Sari wins one round."""
    await rig.deal(" | ".join(["r1", "b1 b2", "y5", "g9"][:players]), *choices)
    await rig.play(rig.sari, "🔴 Red 1")


async def at_the_table(family, hands="Budi out; Sari 500"):
    await family.start(names="Sari, Budi")
    await family.say(f"/round {hands}")


async def stats(family, *buttons, by=None):
    await family.say("/stats", by=by)
    if buttons:
        await family.tap(*buttons, by=by)
    return family.last.text


def ratings(text, heading="📈 Online rating"):
    found = re.search(rf"^{heading}\n(.+)", text, re.M)
    return (
        {name: int(n) for name, n in re.findall(r"(\w[\w ]*)\xa0(\d+)", found[1])} if found else {}
    )


def hands(game):
    return [[card.code for card in in_order(fronts(hand))] for hand in game.state.hands]


async def play_out(rig):
    """Everyone's hands after the deal and after each move."""
    held = []

    def play(game):
        held.append(hands(game))
        while not game.state.outcome:
            rounds.advance(game, legal_moves(view(game.state, game.state.turn))[0], rig.now)
            held.append(hands(game))

    await rig.change(play)
    return held
