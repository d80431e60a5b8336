"""The log of who changed what, and what it takes to undo each change."""

from pydantic import BaseModel, Field

from scorekeeper.sheet import Round, Sheet
from tgbot.scorepads.draft import RoundDraft
from tgbot.scorepads.stage import Stage

MOST_STEPS = 50


class Change(BaseModel):
    at: int
    by: str
    by_id: int = 0
    what: str  # its text is `change-<what>`
    values: dict[str, str | int] = {}
    of: "Change | None" = None  # the change that this one undid or redid

    # Format 1 kept what it needed for undoing in the log.
    index: int | None = Field(default=None, exclude=True)
    before: Round | None = Field(default=None, exclude=True)
    undone: bool = Field(default=False, exclude=True)


class Patch(BaseModel):
    """What to put back. Whatever it leaves out stays as it is."""

    fields: list[str] = []  # of the sheet, apart from its rounds
    sheet: Sheet | None = None  # the values of those fields
    index: int = 0  # where to take rounds out, and put others in
    take_out: int = 0
    put_in: list[Round] = []
    draft: RoundDraft | None = None
    stage: Stage | None = None


class Step(BaseModel):
    change: Change
    patch: Patch
    within_draft: int | None = None  # that draft's serial; saving it merges these steps into one


def steps_of_format_1(log: list[Change], draft: RoundDraft) -> list[Step]:
    steps = []
    for change in log:
        if change.undone:
            continue
        if change.what == "ended":
            steps.append(Step(change=change, patch=Patch(fields=["ended"], sheet=Sheet())))
        elif change.index is not None:
            take_out, put_in = int(change.what != "deleted-round"), filter(None, [change.before])
            patch = Patch(index=change.index, take_out=take_out, put_in=list(put_in))
            steps.append(Step(change=change, patch=patch))
    if draft.begun:
        began = Change(at=0, by="", what="began-round")
        steps.append(Step(change=began, patch=Patch(draft=RoundDraft()), within_draft=0))
    return steps[-MOST_STEPS:]
