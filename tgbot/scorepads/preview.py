"""What is stored of a file that has been read but not yet imported."""

from pydantic import BaseModel

from scorekeeper.files.importing import filled_in, outcome_of
from scorekeeper.files.outcome import Outcome, of_sheet
from scorekeeper.files.table import Choices, Table
from scorekeeper.files.totals import Tally, tally
from scorekeeper.sheet import Round, Sheet


class Preview(BaseModel):
    """Its pad's sheet has the names and the method, and gets the rounds only on import."""

    file_name: str
    tables: list[Table] = []
    unread: list[str] = []  # the tabs whose scores have a fault
    tab: int | None = 0  # None until one of several is picked
    choices: Choices = Choices()
    adjusting: bool = False  # whether the page of columns and totals is open
    same_as: int | None = None  # the number in /history of a game with the same result

    # Format 1 kept no tables. Its pad's sheet has the rounds, and these three have the rest.
    if_running: list[Round] | None = None
    ignored: list[str] = []
    disagreements: list[dict[str, str | int]] = []

    @property
    def has_several_tabs(self) -> bool:
        return len(self.tables) + len(self.unread) > 1

    def tally(self) -> Tally | None:
        if self.tab is None or not self.tables:
            return None
        return tally(self.tables[self.tab], self.choices)

    def is_settled(self, read: Tally | None) -> bool:
        """Whether every question about the file has been answered."""
        if read is None:
            return self.tab is not None and not self.if_running
        return read.running is not None and not self.choices.in_doubt(read.table)

    def sheet(self, blank: Sheet, read: Tally | None) -> Sheet:
        return filled_in(blank, read, self.choices) if read else blank

    def outcome(self, blank: Sheet, read: Tally | None) -> Outcome:
        return outcome_of(blank, read, self.choices) if read else of_sheet(blank)
