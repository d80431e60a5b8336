"""The Mini App's addresses, and the keys in them that say which table to open."""

import hmac
import re
from dataclasses import dataclass, field

from yarl import URL

KEY = r"([0-9]{1,15})-[0-9a-f]{24}"


@dataclass(frozen=True, slots=True)
class AppLinks:
    url: str
    is_main: bool  # BotFather knows the address, so a link can open the app over any chat
    token: str = field(repr=False)

    def key(self, table_id: int) -> str:
        """A table's id is in every button, so the key adds a signature that nobody can guess."""
        signature = hmac.new(self.token.encode(), b"table %d" % table_id, "sha256").hexdigest()
        return f"{table_id}-{signature[:24]}"

    def table_id(self, key: str) -> int | None:
        found = re.fullmatch(KEY, key)
        return (
            int(found[1]) if found and hmac.compare_digest(key, self.key(int(found[1]))) else None
        )

    def link(self, bot: str, table_id: int) -> str:
        """It works in any chat. Without a main app it leads through the private one."""
        key = self.key(table_id)
        return f"https://t.me/{bot}?" + (f"startapp={key}" if self.is_main else f"start=app_{key}")

    def page(self, table_id: int) -> str:
        """For a `web_app` button, which only a private chat can have."""
        return str(URL(self.url).update_query(table=self.key(table_id)))
