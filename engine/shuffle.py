"""Shuffles that depend on a seed alone.

`random.shuffle` may change between Python versions, which would change a saved game's future.
"""

import hashlib
import struct

from engine.cards import Cards


def shuffled(cards: Cards, seed: str) -> Cards:
    """Give each card 64 bits of SHAKE-256 output and sort by them."""
    count = len(cards)
    keys = struct.unpack(f"<{count}Q", hashlib.shake_256(seed.encode()).digest(8 * count))
    return tuple([cards[place] for place in sorted(range(count), key=keys.__getitem__)])
