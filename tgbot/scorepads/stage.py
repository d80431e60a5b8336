"""How far a pad has come."""

from enum import StrEnum


class Stage(StrEnum):
    GATHERING = "gathering"
    DRAW = "draw"
    ROUNDS = "rounds"
    PREVIEW = "preview"  # an imported file that has not been confirmed yet
