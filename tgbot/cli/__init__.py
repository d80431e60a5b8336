"""The `unotable` command. docs/commands.md describes it."""

import typer

from tgbot.cli import aside, backups, doctor, games, hand, running, sheet

__all__ = ["main"]


def main() -> None:
    app = typer.Typer(
        help="UNO Table: play UNO in Telegram groups, and keep score for real cards.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for command in (running.run, running.demo, games.replay, games.simulate):
        app.command()(command)
    for command in (backups.backup, backups.restore):
        app.command()(command)
    app.add_typer(aside.app, name="aside")
    app.command()(doctor.doctor)
    score = typer.Typer(help="Score games played with real cards.", no_args_is_help=True)
    # A total may be written -45, which is no option.
    score.command(context_settings={"ignore_unknown_options": True})(hand.hand)
    score.command()(sheet.sheet)
    app.add_typer(score, name="score")
    app(prog_name="unotable")
