"""The `unotable` command. docs/commands.md describes it."""

import typer

from tgbot.cli import games, running

__all__ = ["main"]


def main() -> None:
    app = typer.Typer(
        help="UNO Table: play UNO in Telegram groups.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for command in (running.run, running.demo, games.replay, games.simulate):
        app.command()(command)
    app(prog_name="unotable")
