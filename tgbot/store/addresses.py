"""Which database an address means."""

from pathlib import Path

from tgbot.store.backend import Backend
from tgbot.store.errors import StoreError
from tgbot.store.sqlite import Sqlite

_SQLITE = "sqlite:///"
_POSTGRES = ("postgresql://", "postgres://")


def backend_at(url: str) -> Backend:
    if url.startswith(_POSTGRES):
        try:
            from tgbot.store.postgres import Postgres
        except ImportError:
            raise StoreError(
                "PostgreSQL needs a driver: pip install 'unotable[postgres]'"
            ) from None
        return Postgres(url)
    if not url.startswith(_SQLITE) or url in (_SQLITE, f"{_SQLITE}:memory:"):
        raise StoreError(f"its address must look like {_SQLITE}PATH or {_POSTGRES[0]}HOST/NAME")
    return Sqlite(Path(url.removeprefix(_SQLITE)).expanduser())
