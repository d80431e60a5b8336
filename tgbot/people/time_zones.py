"""Finding a time zone by its name, such as Asia/Jakarta, or by its city."""

from functools import cache
from zoneinfo import available_timezones

from scorekeeper.normalise import fold
from tgbot.people.actions import Refusal

_ALSO_KNOWN_AS = {"hanoi": "Asia/Ho_Chi_Minh", "bali": "Asia/Makassar", "delhi": "Asia/Kolkata"}


def find_zone(text: str) -> str:
    if zone := _zones().get(_key(text)):
        return zone
    raise Refusal("unknown-zone", place=text.strip()[:40])


@cache
def _zones() -> dict[str, str]:
    # Etc/GMT+7 is seven hours behind, which nobody who types GMT+7 means.
    names = sorted(name for name in available_timezones() if not name.startswith("Etc/"))
    cities = {_key(name.rpartition("/")[2]): name for name in names}
    return _ALSO_KNOWN_AS | cities | {_key(name): name for name in names}


def _key(text: str) -> str:
    return fold(text).replace("_", "").replace(" ", "")
