"""The Mini App's addresses, and the keys in them that say which page to open."""

import hmac
import re
from dataclasses import dataclass, field
from enum import StrEnum

from yarl import URL

_KEY = re.compile(r"([slr]?)(-?[0-9]{1,16})-[0-9a-f]{24}")


class Place(StrEnum):
    """What a key leads to. The value is its first letter."""

    TABLE = ""
    SHEET = "s"  # by its pad's id
    LEAGUE = "l"  # by its chat's id
    REPLAY = "r"  # by its table's id


@dataclass(frozen=True, slots=True)
class AppLinks:
    url: str
    is_main: bool  # BotFather knows the address, so a link can open the app over any chat
    token: str = field(repr=False)

    def key(self, its_id: int, place: Place = Place.TABLE) -> str:
        """An id is in every button, so the key adds a signature that nobody can guess."""
        signed = f"{place.name.lower()} {its_id}".encode()
        signature = hmac.new(self.token.encode(), signed, "sha256").hexdigest()
        return f"{place}{its_id}-{signature[:24]}"

    def read(self, key: str) -> tuple[Place, int] | None:
        if not (found := _KEY.fullmatch(key)):
            return None
        place, its_id = Place(found[1]), int(found[2])
        return (place, its_id) if hmac.compare_digest(key, self.key(its_id, place)) else None

    def link(self, bot: str, its_id: int, place: Place = Place.TABLE) -> str:
        """It works in any chat. Without a main app it leads through the private one."""
        key = self.key(its_id, place)
        return f"https://t.me/{bot}?" + (f"startapp={key}" if self.is_main else f"start=app_{key}")

    def page(self, its_id: int, place: Place = Place.TABLE) -> str:
        """For a `web_app` button, which only a private chat can have."""
        return str(URL(self.url).update_query(table=self.key(its_id, place)))
