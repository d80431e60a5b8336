"""The `unotable` command. docs/commands.md describes it."""

import typer

from tgbot.cli import database, games, hand, running, sheet


def main() -> None:
    app = typer.Typer(
        help="UNO Table: play UNO in Telegram groups, and keep score for real cards.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for command in (running.run, running.demo, games.replay, games.simulate):
        app.command()(command)
    app.command()(database.backup)
    app.command()(database.restore)
    app.add_typer(database.aside_app, name="aside")
    app.command()(running.doctor)
    score = typer.Typer(help="Score games played with real cards.", no_args_is_help=True)
    # A total may be written as -45, which must not be taken for an option.
    score.command(context_settings={"ignore_unknown_options": True})(hand.hand)
    score.command()(sheet.sheet)
    app.add_typer(score, name="score")
    app(prog_name="unotable")
