"""Commands that play the engine without Telegram."""

import json
import time
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from engine import replay as positions
from engine import simulate as simulation
from engine.cards import NotationError
from engine.computer import STRATEGIES
from engine.rules import MAX_PLAYERS, MIN_PLAYERS
from tgbot.cli.failure import fail
from tgbot.presets import DEFAULT_PRESET, presets


def replay(file: Annotated[Path, typer.Argument(help="A JSON list of positions.")]) -> None:
    """Play out written positions, and print the result of each."""
    try:
        written = json.loads(file.read_bytes(), object_pairs_hook=_without_repeats)
        results = positions.replay(written, presets())
    except OSError as error:
        fail(f"{file}: {error.strerror}")
    except NotationError as error:
        fail(f"{file}: {error}")
    except (ValueError, RecursionError) as error:
        fail(f"{file}: not JSON: {error}")
    typer.echo("[\n" + ",\n".join(map(json.dumps, results)) + "\n]")


def simulate(
    rules: Annotated[str, typer.Option(help="A rule set.")] = DEFAULT_PRESET,
    players: Annotated[str, typer.Option(help="2 to 10, with commas.")] = "random,random",
    games: Annotated[int, typer.Option(min=1, help="How many rounds.")] = 1000,
    seed: int = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Play single rounds between computer players, rotating the seats."""
    names = [name.strip() for name in players.split(",")]
    if rules not in presets():
        fail(f"unknown rule set {rules!r}; choose from {', '.join(presets())}")
    if unknown := [name for name in names if name not in STRATEGIES]:
        fail(f"unknown player {unknown[0]!r}; choose from {', '.join(STRATEGIES)}")
    if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        fail(f"a round takes {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(names)}")

    wins, moves, started = [0] * len(names), 0, time.perf_counter()
    strategies = [STRATEGIES[name] for name in names]
    for played in simulation.simulate(presets()[rules], strategies, games, seed):
        moves += played.moves
        for winner in played.winners:
            wins[winner] += 1
    seconds = time.perf_counter() - started

    if as_json:
        typer.echo(json.dumps({"games": games, "moves": moves, "seconds": seconds, "wins": wins}))
        return
    typer.echo(f"{games:,} rounds of {rules}, {moves:,} moves, {seconds:.1f} s")
    for place, (name, won) in enumerate(zip(names, wins, strict=True), 1):
        typer.echo(f"{place:>2}. {name:<8}{won:>8,} wins  {won / games:6.1%}")


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    # JSON would keep the last, and so silently drop a seat.
    for key, times in Counter(key for key, _ in pairs).items():
        if times > 1:
            raise NotationError(f"{key!r} is given twice in one object")
    return dict(pairs)
