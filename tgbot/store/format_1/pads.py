"""A pad of format 1 held the chat's display among its own fields."""

from typing import Any

Json = dict[str, Any]

_DISPLAY = ("posting", "prompts")


def split(document: Json) -> tuple[Json, Json]:
    """Return the pad without its display, and the display."""
    pad = {key: value for key, value in document.items() if key not in _DISPLAY}
    display = {key: document[key] for key in _DISPLAY if key in document}
    if pad["stage"] != "preview":  # a preview's "tidy" deadline is when the pad itself expires
        pad["timers"] = dict(pad["timers"])
        display["tidy_at"] = pad["timers"].pop("tidy", None)
    return pad, display | {"panels": _panels(pad)}


def _panels(pad: Json) -> Json:
    """What people had tapped in, and a correction that was under way, are now their own."""
    panels: Json = {
        user: {"keys": _keys(draft)} for user, draft in pad["new_round"]["drafts"].items()
    }
    if correction := pad.get("correction"):
        index, drafts = correction["index"], correction["drafts"]
        shared = {
            "number": index + 1,
            "was": pad["sheet"]["rounds"][index],
            "round": correction["round"],
        }
        for user in drafts or [str(pad["starter"])]:
            own = shared | {"keys": _keys(drafts[user]) if drafts else {}}
            panels[user] = panels.get(user, {}) | {"correction": own, "page": "fix", "posting": 1}
    return panels


def _keys(draft: Json) -> Json:
    return {draft["seat"]: {"cards": draft["cards"]}}
