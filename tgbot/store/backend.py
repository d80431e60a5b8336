"""What differs between SQLite and PostgreSQL."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from contextlib import AbstractContextManager

import peewee

Transaction = AbstractContextManager[object]

IN_USE = "a bot is using it. Stop every worker first"


class Backend(ABC):
    db: peewee.Database

    @abstractmethod
    def open(self) -> None:
        """Connect as a worker, and migrate."""

    @abstractmethod
    def transaction(self) -> Transaction: ...

    @abstractmethod
    def snapshot(self) -> Transaction:
        """A transaction that sees one moment, changes nothing and holds nobody up."""

    @abstractmethod
    def exclusive(self) -> Transaction:
        """A transaction that is refused while a worker runs, and keeps workers out."""

    @abstractmethod
    def canceller(self) -> Callable[[], None]:
        """A function with which another thread can end this thread's transaction for good."""

    def recover(self, error: Exception) -> bool:
        """Get ready for the next transaction. True if the failed one should simply run again."""
        return False

    def notify(self, announcements: Collection[tuple[str, int]]) -> None:
        """Tell any other workers, once the current transaction commits."""
        return

    def continue_numbering(self, table: str, column: str) -> None:
        """After rows were inserted with ids of their own."""
        return
