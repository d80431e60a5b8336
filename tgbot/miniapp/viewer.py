"""One open page, and what it has been shown."""

from dataclasses import dataclass, field

from tgbot.members import Question
from tgbot.miniapp.connection import Connection
from tgbot.miniapp.launch import User
from tgbot.miniapp.messages import Act, Json, Message, Sheet
from tgbot.miniapp.views.words import for_page, toast_text
from tgbot.people.actions import Actor, Refusal, Toast
from tgbot.texts import Texts


@dataclass(eq=False)
class Viewer:
    connection: Connection
    user: User
    texts: Texts
    table_id: int | None = None  # None unless they are at a table
    visible: bool = True
    sheet: Sheet | None = None
    shown: Json | None = None
    events_sent: tuple[int, int] | None = None  # the deal, and how many of its events
    # What Telegram last said about them: in which chat, when, and the answer.
    answers: dict[Question, tuple[int, int, bool]] = field(default_factory=dict)
    _has_words: bool = False

    def use_language(self, language: str) -> None:
        if language != self.texts.language or not self._has_words:
            self.texts, self._has_words = self.texts.for_language(language), True
            self.connection.send("words", **for_page(language, self.texts.bot))

    def show(self, name: str, key: str, view: Json) -> None:
        """For any page but a table or home. `page/pages.js` has a screen for each name."""
        self.connection.send("page", name=name, key=key, view=view)

    def actor(self, admin: bool | None) -> Actor:
        user = self.user
        return Actor(
            user.id, user.first_name, user.last_name, admin, self.texts.language, in_app=True
        )

    def answer(self, message: Message | None, outcome: Toast | Refusal) -> None:
        """A command always gets an answer, as the page repeats it until then."""
        refused = isinstance(outcome, Refusal)
        text = toast_text(self.texts, outcome.toast if isinstance(outcome, Refusal) else outcome)
        if isinstance(message, Act):
            self.connection.send("done", id=message.id, text=text, refused=refused)
        elif text:
            self.connection.send("toast", text=text)
