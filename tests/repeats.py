"""How often a random test is repeated. `.ci/run` sets UNOTABLE_THOROUGH, and gets every repeat."""

import os
from math import ceil


def repeats(most):
    return most if os.environ.get("UNOTABLE_THOROUGH") else ceil(most / 3)
