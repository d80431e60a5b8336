"""Copying a database to a file and back, whichever kind of database is at either end.

The file is gzipped JSON lines: a header, then for each table a heading followed by lists of
rows, and then an end mark. gzip's checksum shows damage.
"""

import gzip
import json
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

import peewee

from tgbot.store import schema
from tgbot.store.backend import Backend
from tgbot.store.database import backend_at
from tgbot.store.errors import StoreError, as_store_error

FORMAT = 1

_MARK = "unotable-backup"
_END = {"end": True}
_ROWS_A_LINE = 200
_DAMAGE = (
    *(gzip.BadGzipFile, zlib.error, EOFError, ValueError, OverflowError),
    *(peewee.IntegrityError, peewee.DataError),
)
_NEWER = "it was made by a newer release of UNO Table"


class BadBackup(Exception):
    """The file cannot be used."""


class HoldsData(Exception):
    """Restoring would overwrite something."""


def save(url: str, path: Path) -> int:
    """Returns the number of rows. The file appears only once it is whole."""
    if path.exists() and not _is_backup(path):
        raise BadBackup("it exists and is not a backup, so it is left as it is")
    with _connected(url) as backend, backend.snapshot():
        schema.refuse_newer(backend.db)
        if not schema.applied(backend.db):
            raise StoreError("it holds nothing of UNO Table's")
        with _replacing(path) as file, gzip.GzipFile("", "wb", 6, file) as packed:
            rows = 0
            for line in _dump(backend.db):
                packed.write(json.dumps(line).encode() + b"\n")
                rows += len(line) if isinstance(line, list) else 0
    return rows


def restore(url: str, path: Path, replace: bool = False) -> int:
    """Returns the number of rows. It is one transaction, so a failure changes nothing."""
    with gzip.open(path) as file:
        lines = map(json.loads, file)
        with _as_bad_backup():
            migrations = _read_header(next(lines, None))
        with _connected(url) as backend, backend.exclusive():
            db = backend.db
            if migrations != schema.known(db)[: len(migrations)]:
                raise BadBackup(_NEWER)
            if not replace and _holds_data(db):
                raise HoldsData
            # Rows go into the tables that they came from, which are migrated afterwards.
            schema.drop(db)
            schema.migrate(db, up_to=migrations[-1])
            with _as_bad_backup():
                rows = _load(backend, lines)
            try:
                schema.refuse_newer(db)
            except schema.NewerRelease:
                raise BadBackup(_NEWER) from None
            schema.migrate(db)
    return rows


def _dump(db: peewee.Database) -> Iterator[object]:
    yield {_MARK: FORMAT, "migrations": schema.applied(db)}
    for name in schema.tables(db):
        columns = [column.name for column in db.get_columns(name)]
        yield {"table": name, "columns": columns}
        table, (key,) = peewee.Table(name, columns), db.get_primary_keys(name)
        page = first = table.select().order_by(getattr(table, key)).limit(_ROWS_A_LINE).tuples()
        while rows := list(page.execute(db)):
            yield rows
            page = first.where(getattr(table, key) > rows[-1][columns.index(key)])
    yield _END


def _read_header(line: object) -> list[str]:
    match line:
        case {"unotable-backup": int(version)} if version > FORMAT:
            raise BadBackup(_NEWER)
        case {"unotable-backup": int(), "migrations": [str(), *_] as migrations}:
            return list(migrations)
    raise ValueError


def _load(backend: Backend, lines: Iterator[Any]) -> int:
    db, count = backend.db, 0
    line = next(lines, None)
    for name in schema.tables(db):
        kinds = {column.name: column.data_type for column in db.get_columns(name)}
        columns = _read_heading(line, name, set(kinds))
        table, flags = peewee.Table(name, columns), [kinds[c] == "boolean" for c in columns]
        while isinstance(line := next(lines, None), list):
            rows = [_read_row(row, flags) for row in line]
            table.insert(rows, columns=[getattr(table, c) for c in columns]).execute(db)
            count += len(rows)
        backend.continue_numbering(name, *db.get_primary_keys(name))
    if line != _END or list(lines):  # reading to the very end is what checks the checksum
        raise ValueError
    return count


def _read_heading(line: object, table: str, expected: set[str]) -> list[str]:
    match line:
        case {"table": name, "columns": [*columns]} if name == table:
            if sorted(map(str, columns)) == sorted(expected):
                return columns
    raise ValueError


def _read_row(row: object, flags: list[bool]) -> list[object]:
    """SQLite keeps a flag as a number, which PostgreSQL would refuse."""
    if not isinstance(row, list) or any(isinstance(value, list | dict) for value in row):
        raise ValueError
    pairs = zip(row, flags, strict=True)
    return [bool(value) if flag and value is not None else value for value, flag in pairs]


def _holds_data(db: peewee.Database) -> bool:
    """A bot that was only started has left nothing but its heartbeat."""
    tables = set(schema.tables(db)) - {"moments"}
    return any(peewee.Table(name).select().exists(db) for name in tables)


def _is_backup(path: Path) -> bool:
    try:
        with gzip.open(path) as file:
            return path.stat().st_size == 0 or _MARK.encode() in file.read(64)
    except _DAMAGE:
        return False


@contextmanager
def _connected(url: str) -> Iterator[Backend]:
    backend = backend_at(url)
    with as_store_error():
        try:
            yield backend
        finally:
            backend.db.close()


@contextmanager
def _as_bad_backup() -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise BadBackup("it is damaged, or is not a backup of UNO Table") from error


@contextmanager
def _replacing(path: Path) -> Iterator[IO[bytes]]:
    with TemporaryDirectory(prefix=f".{path.name}.", dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.touch(0o600)  # it holds everyone's hands
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
