"""`unotable backup`, `restore` and `aside`, which work on the database and need no token."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from tgbot.cli.failure import fail
from tgbot.cli.running import database_trouble, read_settings
from tgbot.clock import SECOND, wall_clock

if TYPE_CHECKING:
    from tgbot.store.aside import Aside
    from tgbot.store.database import Store, Tx

T = TypeVar("T")

aside_app = typer.Typer(help="Repair what was set aside as unreadable.", no_args_is_help=True)

Number = Annotated[int, typer.Argument(min=1, max=2**63 - 1, help="From the log or the list.")]


def backup(file: Path) -> None:
    """Copy the database to FILE. The bot may keep running."""
    from tgbot.store.backup import save

    with _explained(f"cannot write {file}"):
        rows = save(read_settings().database_url, file)
    typer.echo(f"Saved {rows} rows to {file}")


def restore(
    file: Path,
    replace: Annotated[
        bool, typer.Option("--replace", help="Overwrite what the database holds.")
    ] = False,
) -> None:
    """Fill the database from a backup. The bot must be stopped."""
    from tgbot.store.backup import restore

    with _explained(f"cannot restore {file}"):
        rows = restore(read_settings().database_url, file, replace)
    typer.echo(f"Restored {rows} rows from {file}")


@aside_app.command("list")
def list_() -> None:
    """Print a line for each: number, time, kind, id, chat and reason."""
    from tgbot.store import aside

    async def each(store: "Store") -> None:
        for number in await store.run(aside.numbers):
            if kept := await store.run(aside.get, number):
                at = datetime.fromtimestamp(kept.set_aside_at // SECOND, UTC).isoformat()
                facts = (number, at, kept.kind, kept.key, kept.chat_id, kept.reason)
                typer.echo("\t".join(map(str, facts)))

    _with_store(each)


@aside_app.command()
def show(number: Number) -> None:
    """Print a document exactly as it was stored. It may hold players' hands."""
    # Printed after the transaction, or a pager would hold up the bot.
    typer.echo(_with_document(number, lambda _, kept: kept.document), nl=False)


@aside_app.command()
def put_back(number: Number, file: Annotated[Path | None, typer.Argument()] = None) -> None:
    """Put a document back, as it is or as repaired in FILE. The bot may keep running."""
    from tgbot.maintenance import put_back as repairs

    try:
        repaired = file.read_bytes() if file else None
    except OSError as error:
        fail(f"cannot read {file}: {error.strerror}")
    try:
        _with_document(number, lambda tx, kept: repairs.put_back(tx, kept, repaired))
    except repairs.CannotPutBack as error:
        fail(f"cannot put back {number}: {error}")
    typer.echo(f"Put back {number}")


@aside_app.command()
def discard(number: Number) -> None:
    """Delete a document for good."""
    from tgbot.store import aside

    _with_document(number, aside.discard)
    typer.echo(f"Discarded {number}")


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    from tgbot.store.backup import BadBackup, HoldsData
    from tgbot.store.errors import StoreError

    try:
        yield
    except BadBackup as error:
        fail(f"{failure}: {error}")
    except OSError as error:
        fail(f"{failure}: {error.strerror}")
    except HoldsData:
        fail("the database already holds data. Add --replace to overwrite it.")
    except StoreError as error:
        fail(database_trouble(error))


def _with_document(number: int, act: Callable[["Tx", "Aside"], T]) -> T:
    from tgbot.store import aside

    def work(tx: "Tx") -> T:
        return act(tx, aside.get(tx, number) or fail(f"nothing is set aside as number {number}"))

    return _with_store(lambda store: store.run(work))


def _with_store(work: Callable[["Store"], Awaitable[T]]) -> T:
    from tgbot.chat.outgoing import owners
    from tgbot.store import status
    from tgbot.store.database import Store, StoreError

    async def run(store: Store) -> T:
        try:
            await store.open()
            return await work(store)
        finally:
            await store.close()

    url = read_settings().database_url
    try:
        # Opening would create a mistyped database, or upgrade one under an older bot.
        if (state := status.describe(url)) != status.UP_TO_DATE:
            fail(f"the database is {state}")
        return asyncio.run(run(Store(url, wall_clock, [owners.on_event])))
    except StoreError as error:
        fail(database_trouble(error))
