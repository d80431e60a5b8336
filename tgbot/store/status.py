"""Looking at a database without creating, migrating or changing it."""

import os
from contextlib import closing

from tgbot.store import schema
from tgbot.store.database import backend_at
from tgbot.store.errors import StoreError, as_store_error
from tgbot.store.sqlite import Sqlite

UP_TO_DATE = "up to date"
_EMPTY = "empty; `unotable run` will set it up"


def describe(url: str) -> str:
    """Raises StoreError if the bot could not use it."""
    backend = backend_at(url)
    if isinstance(backend, Sqlite):
        path = backend.path.absolute()
        nearest = next(each for each in (path, *path.parents) if os.path.lexists(each))
        if not os.access(nearest, os.W_OK) or (nearest != path and not nearest.is_dir()):
            raise StoreError(f"cannot write to {nearest}")
        if nearest != path:
            return _EMPTY
    with as_store_error():
        snapshot = backend.snapshot()
        with closing(backend.db), snapshot:
            schema.refuse_newer(backend.db)
            applied, known = schema.applied(backend.db), schema.known(backend.db)
    if not applied:
        return _EMPTY
    return UP_TO_DATE if len(applied) == len(known) else "older; `unotable run` will upgrade it"
