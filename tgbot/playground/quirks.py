"""Switches for what is not known about Telegram, so that a bot can be tested both ways."""

from dataclasses import dataclass
from typing import Literal


@dataclass
class Quirks:
    # "ignored" is a server older than ephemeral messages: it posts them for all to see.
    ephemerals: Literal["work", "refused", "ignored", "undelivered"] = "work"
    # How long after sending an ephemeral can be edited: 0 is never, None is always.
    ephemeral_edit_seconds: float | None = None
    ephemerals_share_budget: bool = False
    # Whether a press can still be cited for an ephemeral once it is answered, or once cited.
    answer_closes_window: bool = False
    one_send_per_press: bool = False
    flood_limits: bool = True
