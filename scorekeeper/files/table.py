"""A worksheet's scores as they are written, and the choices that say how to read them."""

from datetime import date
from enum import StrEnum
from typing import Literal

from pydantic import BaseModel

from scorekeeper.sheet import Sheet

MAX_ROUNDS = 10_000

Cell = int | Literal["absent", "won"] | None


class Role(StrEnum):
    PLAYER = "player"
    DOUBTFUL = "doubtful"
    OTHER = "other"


class Column(BaseModel):
    name: str
    role: Role
    cells: list[Cell]  # one for each round
    start: int | None = None
    totals: list[int | None] = []  # one for each totals row


class Table(BaseModel):
    """It is compact, so that a preview can store it and need not read the file again."""

    name: str = ""  # of its tab
    columns: list[Column] = []  # every column that could be a player's
    ignored: list[str] = []  # the headers of the columns that were taken for something else
    totals_after: list[int] = []  # how many rounds stand above each totals row
    new_games: list[int] = []  # the rounds, from 0, at which the numbering shows a new game
    called_totals: bool = False  # whether the scores stand under a header such as Total
    last_date: date | None = None
    # If this is one of our exports: its sheet and, unless that has the rounds, their details.
    export: Sheet | None = None
    details: list[str] = []

    @property
    def rounds(self) -> int:
        if self.columns:
            return len(self.columns[0].cells)
        return len(self.export.rounds) if self.export else 0


class Choices(BaseModel):
    """What a person has said about a table. The file decides whatever they have not."""

    running: bool | None = None
    counted: dict[int, bool] = {}  # by position in `Table.columns`
    empty_is_zero: bool | None = None

    def players(self, table: Table) -> dict[int, Column]:
        return {
            position: column
            for position, column in enumerate(table.columns)
            if self.counted.get(position, column.role is not Role.OTHER)
        }

    def in_doubt(self, table: Table) -> list[int]:
        """The columns that somebody has yet to call a player's, or not."""
        doubtful = (at for at, column in enumerate(table.columns) if column.role is Role.DOUBTFUL)
        return [position for position in doubtful if position not in self.counted]
