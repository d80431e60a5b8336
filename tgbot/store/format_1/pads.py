"""A pad of format 1 held the chat's display among its own fields."""

from typing import Any

_DISPLAY = ("posting", "menu_posting", "menu", "prompts")


def split(document: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """Return the pad without its display, and the display."""
    pad = {key: value for key, value in document.items() if key not in _DISPLAY}
    display = {key: document[key] for key in _DISPLAY if key in document}
    if pad["stage"] != "preview":  # a preview's "tidy" deadline is when the pad itself expires
        pad["timers"] = dict(pad["timers"])
        display["tidy_at"] = pad["timers"].pop("tidy", None)
    return pad, display
