"""Short ways to write a position. Hands are separated by `|`, and seated as A, B, C and D."""

from engine.options import SWITCHES
from engine.play import apply
from engine.positions import read_position, replay
from tgbot.games.presets import presets

PILE = "g1 g2 g3 g4 g5 g6 g7 g8 g9 y1 y2 y3 y4 y5 y6 y7 y8 y9"


def position(hands, moves="", rules="classic", top="r5", pile=PILE, **more):
    options = {switch: more.pop(switch) for switch in SWITCHES if switch in more}
    return more | {
        "rules": rules,
        "options": options,
        "hands": dict(zip("ABCD", hands.split(" | "), strict=False)),
        "top": top,
        "pile": pile,
        "moves": moves.split("; ") if moves else [],
    }


def play(*arguments, **more):
    return replay([position(*arguments, **more)], presets())[0]


def state_after(*arguments, **more):
    _, state, moves = read_position(position(*arguments, **more), presets())
    for move in moves:
        state, _ = apply(state, move)
    return state


def counts(result):
    return [len(hand) for hand in result["hands"].values()]


def hands(result):
    return " | ".join(" ".join(hand) for hand in result["hands"].values())


def mercy(hands, moves="", **more):
    return play(hands, moves, "no-mercy", **more)


def two_sided(cards):
    """Give a 9 as the other face of each card that is written with only one."""

    def in_full(card):
        if "/" in card or card == "|":
            return card
        return f"y9/{card}" if card[0] in "ptov" or card == "WCOLOR" else f"{card}/o9"

    return " ".join(map(in_full, cards.split()))


def flip_state(hands, moves="", top="r5/p5", pile=PILE, run=state_after, **more):
    return run(two_sided(hands), moves, "flip", two_sided(top), two_sided(pile), **more)


def flip(*arguments, **more):
    return flip_state(*arguments, run=play, **more)


def many(count, card="y1"):
    return " ".join([card] * count)


def check(result, **expected):
    """Compare some of a result. No move may be refused, unless `refused` says so."""
    found = result | {"hands": hands(result), "counts": counts(result)}
    expected = {"refused": []} | expected
    assert {key: found[key] for key in expected} == expected
