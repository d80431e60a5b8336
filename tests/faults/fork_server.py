"""Starts `unotable run` in a new process for each line of input, and prints its id and its end.

Each is forked with its imports and texts loaded. They are most of a start's time, and a kill
among them would prove nothing.
"""

import os
import sys

import tgbot.runtime.app  # noqa: F401
from tgbot.cli import main
from tgbot.texts import Texts, languages

if __name__ == "__main__":
    for language in languages():
        Texts(language, "").has("retired")
    sys.argv = ["unotable", "run"]
    for _ in sys.stdin:
        if (pid := os.fork()) == 0:
            main()
        print(pid, flush=True)
        print(os.waitstatus_to_exitcode(os.wait()[1]), flush=True)
