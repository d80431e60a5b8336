"""Queries that every move runs. Writing their SQL costs peewee far more than running it does."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from peewee import Node, Value

from tgbot.store.database import Tx


@dataclass(frozen=True, slots=True)
class _Placeholder:
    name: str


def placeholder(name: str) -> Value:
    """Stands for a value that is given when the query is run."""
    return Value(_Placeholder(name), converter=False)


def placeholders(*names: str) -> dict[str, Value]:
    return {name: placeholder(name) for name in names}


class Prepared:
    """A query whose SQL is written once for each kind of database. Values must be plain ones."""

    def __init__(self, build: Callable[[Tx], Node]) -> None:
        self._build = build
        self._written: dict[type, tuple[str, list[object]]] = {}

    def rows(self, tx: Tx, **values: object) -> list[tuple[Any, ...]]:
        return list(self._run(tx, values).fetchall())

    def count(self, tx: Tx, **values: object) -> int:
        """Run it, and return how many rows it changed."""
        return int(self._run(tx, values).rowcount)

    def _run(self, tx: Tx, values: dict[str, object]) -> Any:
        if (kind := type(tx.db)) not in self._written:
            self._written[kind] = tx.db.get_sql_context().sql(self._build(tx)).query()
        sql, parameters = self._written[kind]
        filled = [
            values[each.name] if isinstance(each, _Placeholder) else each for each in parameters
        ]
        return tx.db.execute_sql(sql, filled)
