"""How a command gives up: one line, and no traceback."""

from typing import NoReturn

import typer


def fail(message: str) -> NoReturn:
    typer.echo(f"unotable: {message}", err=True)
    raise typer.Exit(2)
