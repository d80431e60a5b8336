"""The command that adds up one hand."""

import json
from typing import Annotated

import typer

from engine.editions import editions
from scorekeeper.parsing.hand import read_hand, too_many
from scorekeeper.problems import Problem
from scorekeeper.sheet import hand_points
from tgbot.cli.failure import fail
from tgbot.phrases import sheets
from tgbot.texts import DEFAULT_LANGUAGE, Texts


def hand(
    text: Annotated[list[str], typer.Argument(help="Cards, such as: red 5, skip, +2")],
    edition: Annotated[str, typer.Option(help="Which cards there are.")] = "classic",
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Read a hand in English, Indonesian or Vietnamese, and add it up."""
    texts = Texts(DEFAULT_LANGUAGE, "")
    if edition not in editions():
        fail(f"unknown edition {edition!r}; choose from {', '.join(editions())}")
    deck = editions()[edition]
    try:
        read = read_hand(" ".join(text), deck)
    except Problem as problem:
        fail(texts.plain(f"problem-{problem.code}", **problem.values))

    if as_json:
        typer.echo(json.dumps({"points": hand_points(read, deck), "cards": read.cards}))
    else:
        typer.echo(sheets.arithmetic(texts, read, deck))
    for warning in sheets.too_many(texts, too_many(read.cards, deck), deck):
        typer.echo(f"unotable: {warning}", err=True)
