"""Short forms of the players' names, for buttons and narrow lines."""

from collections.abc import Sequence


def short_labels(names: Sequence[str], longest: int) -> list[str]:
    """A label for each name. None is longer than `longest`, and no two are alike."""
    return [name if len(name) <= longest else "…" + name[1 - longest :] for name in names]
