"""`unotable backup` and `unotable restore`. Neither needs a token."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from tgbot.cli.failure import fail
from tgbot.cli.running import database_trouble, read_settings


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
