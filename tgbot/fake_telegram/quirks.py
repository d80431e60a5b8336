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
    # Whether the server passes on Telegram's raw codes, such as MESSAGE_ID_INVALID.
    raw_errors: bool = False
    # Whether getChatMember tells a bot that is no admin about other people.
    members_visible: bool = True

    # These are known, and are turned off only where a test has no real time to wait in.
    flood_limits: bool = True
    poll_floor: bool = True

    round_trip: float = 0  # Seconds on the network, for every call.
