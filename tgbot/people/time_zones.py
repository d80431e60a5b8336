"""Finding a time zone by its name, such as Asia/Jakarta, by a city, or as UTC+7."""

from functools import cache
from zoneinfo import available_timezones

from scorekeeper.normalise import fold
from tgbot.people.actions import Refusal

_ALSO_KNOWN_AS = {
    "Asia/Jakarta": "WIB, Surabaya, Bandung, Medan, Semarang, Palembang, Yogyakarta, Jogja, Batam",
    "Asia/Makassar": "WITA, Bali, Denpasar, Lombok, Balikpapan, Banjarmasin, Manado",
    "Asia/Jayapura": "WIT, Ambon, Sorong",
    "Asia/Ho_Chi_Minh": "Vietnam, Hanoi, Ho Chi Minh City, HCMC, TP.HCM, Da Nang, Hai Phong, Hue",
    "Asia/Kolkata": "Delhi, Mumbai, UTC+5:30, GMT+5:30",
}
# The database's signs are the reverse of the usual ones: Etc/GMT-7 is seven hours ahead.
_BY_OFFSET = {f"Etc/GMT{-hours:+}": hours for hours in range(-12, 15) if hours}


def find_zone(text: str) -> str:
    if zone := _zones().get(_key(text)):
        return zone
    raise Refusal("unknown-zone", place=text.strip()[:40])


def zone_name(zone: str) -> str:
    if zone in _BY_OFFSET:
        return f"UTC{_BY_OFFSET[zone]:+}"
    return zone.rpartition("/")[2].replace("_", " ")


@cache
def _zones() -> dict[str, str]:
    names = sorted(name for name in available_timezones() if not name.startswith("Etc/"))
    known = {place: zone for zone, places in _ALSO_KNOWN_AS.items() for place in places.split(",")}
    known |= {zone_name(name): name for name in names} | {name: name for name in names}
    for zone, hours in _BY_OFFSET.items():
        for offset in (f"{hours:+}", f"{hours:+03}", f"{hours:+}:00", f"{hours:+03}:00"):
            known |= {prefix + offset: zone for prefix in ("UTC", "GMT", "")}
    return {_key(name): zone for name, zone in known.items()}


def _key(text: str) -> str:
    return fold(text).replace("_", "").replace(" ", "").replace("\N{MINUS SIGN}", "-")
