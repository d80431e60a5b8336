"""The one error that the rest of the bot hears from the database."""

from collections.abc import Iterator
from contextlib import contextmanager

import peewee


class StoreError(Exception):
    """The database cannot be used just now, through no fault of the work given to it."""

    def __init__(self, cause: object) -> None:
        super().__init__(" ".join(str(cause).split()))  # libpq's messages run over several lines


def first_cause(error: BaseException) -> BaseException:
    """On a full disk SQLite rolls back by itself, and our rollback's error hides the reason."""
    first, earlier = error, error.__context__
    while earlier:
        if isinstance(earlier, peewee.PeeweeException):
            first = earlier
        earlier = earlier.__context__
    return first


@contextmanager
def as_store_error() -> Iterator[None]:
    """For opening and copying a database, where any refusal is the operator's to mend."""
    try:
        yield
    except peewee.PeeweeException as error:
        raise StoreError(error) from error
