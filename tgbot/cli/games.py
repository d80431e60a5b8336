"""Commands that play the engine without Telegram."""

import json
import os
import sys
import time
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from engine import positions
from engine.cards import NotationError
from engine.computer import simulate as simulation
from engine.computer.strategies import STRATEGIES
from engine.options import conflict
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from tgbot.cli.failure import fail
from tgbot.games.presets import DEFAULT_PRESET, PresetError, load_presets, read_preset


def replay(file: Annotated[Path, typer.Argument(help="A JSON list of positions.")]) -> None:
    """Play out written positions, and print the result of each."""
    presets = _presets()
    try:
        written = json.loads(file.read_bytes(), object_pairs_hook=_without_repeats)
        results = positions.replay(written, presets)
    except OSError as error:
        fail(f"{file}: {error.strerror}")
    except NotationError as error:
        fail(f"{file}: {error}")
    except (ValueError, RecursionError) as error:
        fail(f"{file}: not JSON: {error}")
    typer.echo("[\n" + ",\n".join(map(json.dumps, results)) + "\n]")


def simulate(
    rules: Annotated[
        str, typer.Option(help="A rule set's name, or a preset's path.")
    ] = DEFAULT_PRESET,
    players: Annotated[
        str, typer.Option(help="2 to 10 of random, easy and hard, with commas.")
    ] = "random,random",
    games: Annotated[int, typer.Option(min=1, help="How many rounds.")] = 1000,
    seed: int = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Play single rounds between computer players, rotating the seats."""
    names = [name.strip() for name in players.split(",")]
    chosen = _rule_set(rules)
    if unknown := [name for name in names if name not in STRATEGIES]:
        fail(f"unknown player {unknown[0]!r}; choose from {', '.join(STRATEGIES)}")
    if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        fail(f"a round takes {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(names)}")
    if found := conflict(chosen, len(names)):
        fail(f"{rules}: {found}")

    wins, moves, started = [0] * len(names), 0, time.perf_counter()
    strategies = [STRATEGIES[name] for name in names]
    rounds: Iterable[simulation.Played] = simulation.simulate(chosen, strategies, games, seed)
    if sys.stderr.isatty():
        rounds = track(rounds, "Playing", total=games, console=Console(stderr=True), transient=True)
    for played in rounds:
        moves += played.moves
        for winner in played.winners:
            wins[winner] += 1
    seconds = time.perf_counter() - started
    intervals = [simulation.interval(won, games) for won in wins]

    if as_json:
        totals = {"games": games, "moves": moves, "seconds": seconds}
        typer.echo(json.dumps(totals | {"wins": wins, "intervals": intervals}))
        return
    typer.echo(f"{games:,} rounds of {rules}, {moves:,} moves, {seconds:.1f} s")
    for place, (name, won, (low, high)) in enumerate(zip(names, wins, intervals, strict=True), 1):
        share = f"{won / games:6.1%}  (95% interval {low:.1%} to {high:.1%})"
        typer.echo(f"{place:>2}. {name:<8}{won:>8,} wins  {share}")


def _presets() -> dict[str, Rules]:
    folder = os.environ.get("UNOTABLE_RULES_DIR", "").strip()
    try:
        return load_presets(Path(folder) if folder else None)
    except PresetError as error:
        fail(str(error))


def _rule_set(name: str) -> Rules:
    path = Path(name)
    if path.suffix or len(path.parts) > 1:
        try:
            return read_preset(path)
        except PresetError as error:
            fail(str(error))
    presets = _presets()
    if name not in presets:
        fail(
            f"unknown rule set {name!r}; choose from {', '.join(presets)}, or give a preset's path"
        )
    return presets[name]


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    # JSON would keep the last, and so silently drop a seat.
    for key, times in Counter(key for key, _ in pairs).items():
        if times > 1:
            raise NotationError(f"{key!r} is given twice in one object")
    return dict(pairs)
