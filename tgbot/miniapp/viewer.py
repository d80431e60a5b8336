"""One open page, and what it has been shown."""

from dataclasses import dataclass

from tgbot.miniapp.connection import Connection
from tgbot.miniapp.launch import User
from tgbot.miniapp.messages import Act, Json, Message, Sheet
from tgbot.miniapp.views.words import toast_text
from tgbot.people.actions import Actor, Refusal, Toast
from tgbot.texts import Texts


@dataclass(eq=False)
class Viewer:
    connection: Connection
    user: User
    texts: Texts
    table_id: int | None = None  # None on the home page
    visible: bool = True
    sheet: Sheet | None = None
    shown: Json | None = None
    events_sent: tuple[int, int] | None = None  # the deal, and how many of its events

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
