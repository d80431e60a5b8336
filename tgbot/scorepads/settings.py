"""Changing how a sheet is scored."""

import re

from engine.editions import KNOCKOUT
from scorekeeper import seating
from scorekeeper.normalise import fold
from scorekeeper.problems import Problem
from scorekeeper.sheet import Method, Sheet, sheet_editions
from tgbot.people.actions import Refusal, expect
from tgbot.scorepads.draft import RoundDraft
from tgbot.scorepads.edit import PadCommand, PadEdit
from tgbot.scorepads.stage import Stage

LARGEST_VALUE, LARGEST_TOTAL = 999, 99_999
USUAL_TARGETS = (200, 300, 500, 1000)


class ChooseEdition(PadCommand):
    edition: str

    def apply(self, edit: PadEdit) -> None:
        expect(self.edition in sheet_editions())
        if edit.pad.entering:
            raise Refusal("finish-round-first")
        seating.choose_edition(edit.sheet, self.edition)
        edit.pad.new_round = RoundDraft(serial=edit.pad.next_serial())  # a won game may hide one
        edit.log_change("edition", edition=self.edition)


class ChooseMethod(PadCommand):
    in_preview = True
    method: Method

    def apply(self, edit: PadEdit) -> None:
        if edit.pad.stage is Stage.PREVIEW:
            edit.sheet.method = self.method
        else:
            seating.choose_method(edit.sheet, self.method)
            edit.log_change("method", method=self.method.value)


class SetTarget(PadCommand):
    text: str

    def apply(self, edit: PadEdit) -> None:
        edit.sheet.target = abs(read_number(self.text, LARGEST_TOTAL, signed=True))
        edit.log_change("target", target=edit.sheet.target)


class SetCardValue(PadCommand):
    card: str
    text: str

    def apply(self, edit: PadEdit) -> None:
        require_card(edit.sheet, self.card)
        edit.sheet.values[self.card] = points = read_number(self.text, LARGEST_VALUE)
        edit.log_change("value", card=self.card, points=points)


def card_points(sheet: Sheet) -> dict[str, int]:
    """Every value that can be changed."""
    decks = sheet.decks()
    points = {key: face.points for deck in decks for key, face in deck.faces.items()}
    return points | ({KNOCKOUT: decks[0].knockout} if decks[0].knockout else {})


def require_card(sheet: Sheet, card: str) -> None:
    expect(card == KNOCKOUT or any(card in deck.faces for deck in sheet.decks()))


def read_number(text: str, largest: int, signed: bool = False) -> int:
    digits = re.sub(r"(?<=[0-9])[., ](?=[0-9]{3}$)", "", fold(text).replace("−", "-"))
    pattern = r"-?[0-9]{1,6}" if signed else r"[0-9]{1,6}"
    if not re.fullmatch(pattern, digits) or abs(int(digits)) > largest:
        raise Problem("number-needed", most=largest)
    return int(digits)
