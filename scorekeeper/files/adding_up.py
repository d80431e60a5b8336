"""Adding up a file for a script, which says its choices beforehand and cannot be asked."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from scorekeeper.files.columns import shortened
from scorekeeper.files.table import Choices, Table
from scorekeeper.files.tabs import OnScores, only_tab, read_tabs
from scorekeeper.files.totals import Tally, tally
from scorekeeper.normalise import fold
from scorekeeper.problems import Problem


@dataclass(frozen=True)
class Options:
    running: bool | None = None
    tab: str | None = None
    drop: Sequence[str] = ()
    keep: Sequence[str] = ()


def add_up(
    data: bytes, options: Options | None = None, on_scores: OnScores = lambda cells: None
) -> Tally:
    """Raises `Problem`, also if the file can be read in two ways and `options` names neither."""
    options = options or Options()
    table = _chosen_tab(read_tabs(data, on_scores, options.drop), options.tab)
    names, choices = [column.name for column in table.columns], Choices(running=options.running)
    for name in (*options.keep, *options.drop):
        if (position := _find(name, names)) is not None:
            choices.counted[position] = name not in options.drop
        elif name in options.keep or _find(name, table.ignored) is None:
            raise Problem("sheet-no-such-column", name=shortened(name), names=_listed(names))
    if doubtful := choices.in_doubt(table):
        raise Problem("sheet-unclear-column", name=shortened(names[doubtful[0]]))
    read = tally(table, choices)
    if not read.columns:
        raise Problem("sheet-no-table")
    if read.running is None:
        raise Problem("sheet-running-or-per-round")
    return read


def _chosen_tab(tabs: dict[str, Table | Problem], name: str | None) -> Table:
    if name is None:
        chosen = only_tab(tabs)
    elif (position := _find(name, list(tabs))) is not None:
        chosen = list(tabs.values())[position]
    else:
        raise Problem("sheet-no-such-tab", name=shortened(name), names=_listed(tabs) or "–")
    if isinstance(chosen, Table):
        return chosen
    raise chosen or Problem("sheet-several", names=_listed(tabs))


def _find(name: str, names: list[str]) -> int | None:
    """Capitals and accents matter only where they tell two names apart."""
    if name in names:
        return names.index(name)
    alike = [position for position, each in enumerate(names) if fold(each) == fold(name)]
    return alike[0] if len(alike) == 1 else None


def _listed(names: Iterable[str]) -> str:
    return ", ".join(map(shortened, list(names)[:20]))
