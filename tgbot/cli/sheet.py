"""The command that adds up a score spreadsheet."""

import asyncio
import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from scorekeeper.files.adding_up import Options, add_up
from scorekeeper.files.child_process import read_in_child
from scorekeeper.files.read import MAX_BYTES
from scorekeeper.files.totals import Tally
from scorekeeper.problems import Problem
from tgbot.cli.failure import fail
from tgbot.texts import DEFAULT_LANGUAGE, Texts

_OPTIONS_THAT_ANSWER = {
    "sheet-running-or-per-round": "sheet-which-option",
    "sheet-unclear-column": "sheet-column-option",
    "sheet-several": "sheet-tab-option",
}


def sheet(
    file: Annotated[Path, typer.Argument(help="A CSV or xlsx file.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    running: Annotated[bool, typer.Option("--running", help="Rows are running totals.")] = False,
    per_round: Annotated[
        bool, typer.Option("--per-round", help="Rows are each round's own scores.")
    ] = False,
    tab: Annotated[
        str | None, typer.Option(metavar="NAME", help="The tab to read, if several have scores.")
    ] = None,
    drop: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Leave a column out. Repeatable.")
    ] = None,
    keep: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A column is a player's. Repeatable.")
    ] = None,
) -> None:
    """Add up a spreadsheet of scores."""
    texts = Texts(DEFAULT_LANGUAGE, "")
    if running and per_round:
        fail(texts.plain("sheet-both-options"))
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
        options = Options(running if running or per_round else None, tab, drop or (), keep or ())
        tally = asyncio.run(read_in_child(add_up, data, options))
    except OSError as error:
        fail(f"{file}: {error.strerror}")
    except Problem as problem:
        message = texts.plain(f"problem-{problem.code}", **problem.values)
        if advice := _OPTIONS_THAT_ANSWER.get(problem.code):
            message += " " + texts.plain(advice)
        fail(f"{file}: {message}")

    typer.echo(_as_json(tally) if as_json else _as_text(tally, texts))
    for disagreement in tally.disagreements:
        warning = texts.plain("sheet-disagreement", **asdict(disagreement))
        typer.echo(f"unotable: {file}: {warning}", err=True)


def _as_json(tally: Tally) -> str:
    read = {"rounds": len(tally.rounds), "totals": tally.totals, "ignored": tally.ignored}
    return json.dumps(read | {"disagreements": [asdict(each) for each in tally.disagreements]})


def _as_text(tally: Tally, texts: Texts) -> str:
    width = max(map(len, tally.players))
    lines = [texts.plain("sheet-round-count", count=len(tally.rounds))]
    lines += [f"{player:<{width}} {total:>8,}" for player, total in tally.totals.items()]
    if tally.fresh_starts:
        lines.append(texts.plain("import-running", games=len(tally.fresh_starts) + 1))
    if tally.ignored:
        lines.append(texts.plain("sheet-left-out", headers=", ".join(tally.ignored)))
    return "\n".join(lines)
