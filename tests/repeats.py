"""Shortening the costliest tests. `.ci/run` sets UNOTABLE_THOROUGH, and runs them in full."""

import os
from math import ceil

_STEP = 1 if os.environ.get("UNOTABLE_THOROUGH") else 3


def repeats(most):
    """How often a random test is run."""
    return ceil(most / _STEP)


def some_of(variations):
    """For a long test that is run on several variations of one scene."""
    return list(variations)[::_STEP]
