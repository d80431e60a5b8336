"""What the chat remembers about a game: each person's panel, and which messages are current."""

from enum import StrEnum

from pydantic import BaseModel

from engine.cards import Color
from tgbot.clock import MINUTE
from tgbot.games.table import Notice, Phase, Table

MOST_VISITORS = 10
_MOST_NOTES = 40
_MAY_HAVE_EXPIRED = 5 * MINUTE


class Place(StrEnum):
    GROUP = "group"
    PRIVATE = "private"
    INVITED = "invited"  # they have no panel yet, but were offered a way to open one


class Page(StrEnum):
    HAND = "hand"
    MENU = "menu"
    LEAVE = "leave"
    REMOVE = "remove"
    END = "end"
    SETUP = "setup"
    RULE_SETS = "rule-sets"
    PARTNERS = "partners"
    FORGET_MIX = "forget-mix"
    HOUSE_RULES = "house-rules"
    TURNS = "turns"
    DEBTS = "debts"
    TWISTS = "twists"
    SCORING = "scoring"
    DECK = "deck"


class Pick(BaseModel):
    """Cards that are held up while the player chooses a colour, a number or more cards."""

    cards: str
    turn_token: int
    swapping: bool = False  # they are choosing whose hand to take
    color: Color | None = None  # the colour that a Swap Hands has named


class Panel(BaseModel):
    """The message that only one person sees."""

    place: Place
    number: int = 0  # the ephemeral message's id, or a count of private postings
    opened_at: int = 0
    page: Page = Page.HAND
    pick: Pick | None = None
    ticked: str = ""  # what they have chosen on this page, and not yet confirmed
    resends: int = 0
    resent_at_revision: int = -1


class Subject(StrEnum):
    DEALER_DRAW = "dealer-draw"
    RESULT = "result"
    LEFT = "left"
    REMOVED = "removed"
    LET_BACK_IN = "let-back-in"
    ABSENT = "absent"
    MOVED = "moved"  # their hand has gone back to the group
    CLOSED = "closed"


class Note(BaseModel):
    """A message for one person that stays in the chat."""

    serial: int
    user_id: int
    subject: Subject
    in_private: bool


class GameDisplay(BaseModel):
    panels: dict[int, Panel] = {}  # by user id
    notes: list[Note] = []
    notes_made: int = 0
    refused_once: set[int] = set()  # a new panel of theirs could not be edited
    no_ephemerals: set[int] = set()  # and nor could a second
    # Each is part of a slot's name, so adding one posts that message anew.
    lobby_generation: int = 0
    board_generation: int = 0
    result_generation: int = 0
    # Messages that have come since the board was posted.
    our_notices: int = 0
    talk_heard: int = 0
    result_in_chat: bool = False  # someone has been out of the app since the round ended
    busy: bool = False  # the bot is, and the lobby says so
    # The turn token and the prompt for which the player to move is mentioned, having no panel.
    mentioned: tuple[int, int] | None = None
    opening_prompt: int | None = None  # no message carries it, as a panel is being opened

    def has_panel(self, user_id: int | None) -> bool:
        return user_id in self.panels and self.panels[user_id].place is not Place.INVITED

    def in_private(self, user_id: int | None) -> bool:
        return user_id in self.panels and self.panels[user_id].place is Place.PRIVATE

    def private_readers(self, table: Table) -> list[int]:
        in_chat = (user for user in self.panels if user not in table.in_app)
        return [user for user in in_chat if self.in_private(user) and table.player(user)]

    def add_note(self, user_id: int, subject: Subject, in_private: bool = True) -> None:
        self.notes_made += 1
        note = Note(serial=self.notes_made, user_id=user_id, subject=subject, in_private=in_private)
        self.notes = [*self.notes, note][-_MOST_NOTES:]

    def settle_notes(self, *subjects: Subject, user_id: int | None = None) -> None:
        """Leave these as they were sent, because what they tell of is about to change."""
        self.notes = [
            note
            for note in self.notes
            if note.subject not in subjects or user_id not in (None, note.user_id)
        ]

    def has_note(self, user_id: int, subject: Subject) -> bool:
        return any((note.user_id, note.subject) == (user_id, subject) for note in self.notes)

    def notice(self, table: Table) -> Notice | None:
        mentioned = self.mentioned and self.mentioned[0] == table.turn_token and table.awaits_move
        return table.notice or (Notice.YOUR_TURN if mentioned else None)

    def repost(self, table: Table) -> None:
        """Post whatever has the table's buttons again, at the bottom of the chat."""
        if table.phase is Phase.LOBBY:
            self.lobby_generation += 1
        elif table.after_round:
            self.result_generation += 1
        else:
            self.board_generation += 1
            self.our_notices = self.talk_heard = 0

    def waits_in_app(self, table: Table) -> bool:
        """Between rounds, the board stays up and the result needs no buttons."""
        return table.after_round and table.everyone_in_app and not self.result_in_chat

    def bring_forward(self, table: Table) -> None:
        """Repost, unless everyone is in the app and has no need of the chat."""
        if not table.everyone_in_app:
            self.repost(table)

    def repost_panel(self, table: Table, user_id: int) -> None:
        """In a private chat, post it again at the bottom, which also makes the phone ring."""
        if self.in_private(user_id):
            self.panels[user_id].number = self.panels[user_id].resends + 1
            self.resend(table, user_id)

    def open_panel(self, table: Table, user_id: int, panel: Panel) -> None:
        old = self.panels.pop(user_id, None)
        panel.resends = old.resends if old else 0
        panel.number = panel.number or panel.resends + 1
        self.panels[user_id] = panel
        self.resend(table, user_id)
        visitors = [visitor for visitor in self.panels if not table.player(visitor)]
        for visitor in visitors[:-MOST_VISITORS]:
            del self.panels[visitor]

    def turn_to(self, user_id: int, page: Page) -> None:
        if panel := self.panels.get(user_id):
            panel.page, panel.pick, panel.ticked = page, None, ""

    def resend(self, table: Table, user_id: int) -> None:
        """Have a panel sent again at once, even if it seems right, as an edit can be lost."""
        if panel := self.panels.get(user_id):
            panel.resends += 1
            panel.resent_at_revision = table.revision

    def lose_panel(self, table: Table, user_id: int, reachable: bool, now: int) -> None:
        """Telegram refused the panel, which may only have expired. My hand opens another.

        When a second new panel is refused, the hand moves to the private chat.
        """
        old = self.panels[user_id]
        if old.place is Place.GROUP and now - old.opened_at < _MAY_HAVE_EXPIRED:
            (self.no_ephemerals if user_id in self.refused_once else self.refused_once).add(user_id)
        place = Place.PRIVATE if reachable and user_id in self.no_ephemerals else Place.INVITED
        self.open_panel(table, user_id, Panel(place=place, page=old.page))

    def forget(self, user_id: int) -> None:
        self.panels.pop(user_id, None)
        self.settle_notes(*Subject, user_id=user_id)
        self.refused_once.discard(user_id)
        self.no_ephemerals.discard(user_id)
