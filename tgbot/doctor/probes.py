"""Finding out, in a real group, the seven things that docs/telegram.md lists as unknown."""

import time
from collections.abc import Awaitable

from telegram import ChatMember
from telegram.error import BadRequest

from tgbot.doctor.probe_session import CannotTry, Json, Operator, ProbeSession, Tap, refusal

_PACE = 1.5  # seconds between calls, which keeps clear of the limit on bursts
_MORE_THAN_A_MINUTES_WORTH = 22
_EDIT_AFTER = (30, 120)  # seconds of further waiting
_HELLO = "UNO Table's doctor is trying a few things here, and will clear up afterwards."
_PRIVATE = "Hands will open in the private chat. The bot does that by itself."


class Probes:
    def __init__(self, session: ProbeSession, operator: Operator) -> None:
        self._session, self._operator = session, operator
        self._found: list[tuple[int, str]] = []
        self.advice: list[str] = []

    @property
    def findings(self) -> list[str]:
        """What has been found so far, numbered as in docs/telegram.md."""
        return [f"{number}. {text}" for number, text in sorted(self._found, key=lambda f: f[0])]

    async def run(self) -> None:
        session = self._session
        if session.chat_id > 0:
            raise CannotTry("it needs a group, whose id is negative")
        await session.require_quiet()
        try:
            if await session.status() == ChatMember.ADMINISTRATOR:
                self.advice.append("The bot is an admin here. Try a group where it is not, too.")
            button = await session.post(_HELLO)
            if sent := await self._first_ephemeral():
                if await self._try(2, "Editing at once", session.edit(sent, "Edited.")):
                    await self._budget(sent, button)
                    await self._appearance(sent)
                    await self._later_edits(sent)
                else:
                    self._record(1, "Not measured, as that takes edits")
                    self.advice.append(_PRIVATE)
                await self._other_sends()
                await self._overlay(button)
        finally:
            await session.clear_up()

    async def _first_ephemeral(self) -> Json | None:
        session = self._session
        tap = await session.next_tap()
        try:
            sent = await session.send_ephemeral(tap, "Only you can see this.")
            await self._try(
                3, "A second send for one tap", session.send_ephemeral(tap, "And this.")
            )
        except BadRequest as error:
            self._record(4, f"Ephemeral messages do not work here: {error.message}")
            self.advice.append(_PRIVATE)
            return None
        finally:
            await session.answer(tap)
        if not self._ask(4, "Do you see “Only you can see this.”?"):
            self.advice.append("Players whose app shows no panel should tap In private.")
            return None
        self._ask(5, "Did it make a sound or a notification?")
        if session.topic:
            self._ask(5, "Is it in the same topic as the button?")
        else:
            self._record(5, "Topics were not tried: add --topic in a forum")
        if self._operator.ask("Do you have an old Telegram app to hand, with this account?"):
            self._ask(4, "Does the old app show the message, or a notice in its place?")
        return sent

    async def _budget(self, sent: Json, button: Json) -> None:
        """Make over a minute's worth of ephemeral edits, then see if a public edit is refused."""
        session = self._session
        self._operator.tell("Measuring the flood limit. This takes up to two minutes.")
        try:
            limited = await session.meets_limit(sent, _MORE_THAN_A_MINUTES_WORTH, _PACE)
        except BadRequest as error:
            self._record(1, f"Not measured, as an edit was refused: {error.message}")
            return
        edit = session.edit(button, f"{_HELLO} Please wait.", reply_markup=session.keyboard)
        if await session.is_flooded_by(edit):
            self._record(1, "Ephemerals count against the group's 20 a minute")
            self.advice.append("Set UNOTABLE_EPHEMERAL_BUDGET=shared")
        elif limited:
            self._record(1, "Ephemerals have a limit of their own")
            self.advice.append("Set UNOTABLE_EPHEMERAL_BUDGET=shared")
            await self._operator.wait(60)
        else:
            self._record(1, "Ephemerals do not count against the group's 20 a minute")
            self.advice.append("Set UNOTABLE_EPHEMERAL_BUDGET=separate")

    async def _appearance(self, sent: Json) -> None:
        session = self._session
        clock = f'Ends <tg-time unix="{int(time.time()) + 55}" format="r">soon</tg-time>.'
        shown = {"parse_mode": "HTML", "reply_markup": session.keyboard}
        if not await self._try(4, "A countdown", session.edit(sent, clock, **shown)):
            return
        self._ask(4, "On a phone, does “Ends …” count down by itself?")
        await self._try(7, "An edit that changes nothing", session.edit(sent, clock, **shown))
        if await self._try(7, "An edit with no keyboard", session.edit(sent, "No keyboard given.")):
            self._ask(7, "Has the button under “No keyboard given.” gone?")
        await self._try(2, "An edit of 1,100 characters", session.edit(sent, "Long text. " * 100))

    async def _later_edits(self, sent: Json) -> None:
        session = self._session
        for seconds in _EDIT_AFTER:
            self._operator.tell(f"Waiting {seconds} seconds, to edit it again.")
            await self._operator.wait(seconds)
            what = f"Editing {seconds} seconds later still"
            if not await self._try(2, what, session.edit(sent, f"{what}.")):
                self.advice.append(_PRIVATE)
                break
        await refusal(session.delete(sent))
        await self._try(7, "Editing one that is gone", session.edit(sent, "Gone."))

    async def _other_sends(self) -> None:
        session = self._session
        await session.answer(tap := await session.next_tap())
        await self._try(
            3, "A send after the tap is answered", session.send_ephemeral(tap, "Answered.")
        )
        tap = await session.next_tap()
        await self._try(2, "Sending by the tap alone, then editing", self._by_tap_alone(tap))
        await session.answer(tap)

    async def _by_tap_alone(self, tap: Tap) -> None:
        sent = await self._session.send_ephemeral(tap, "Sent by the tap alone.", addressed=False)
        await self._session.edit(sent, "Sent by the tap alone, and edited.")

    async def _overlay(self, button: Json) -> None:
        session = self._session
        tap = await session.next_tap()
        cover = session.send_ephemeral(
            tap, "This covers the button.", replace_callback_query_message=True
        )
        covered = await self._try(6, "Covering the tapped message", cover)
        await session.answer(tap)
        if covered:
            await session.edit(button, "The doctor is nearly done.")
            self._ask(6, "The message under it is now edited. Is the cover still there?")
            await session.delete(button)
            self._ask(6, "The message under it is now deleted. Is the cover still there?")

    async def _try(self, unknown: int, what: str, call: Awaitable[object]) -> bool:
        said = await refusal(call)
        self._record(unknown, f"{what}: {f'refused ({said})' if said else 'works'}")
        await self._operator.wait(_PACE)
        return said is None

    def _ask(self, unknown: int, question: str) -> bool:
        answer = self._operator.ask(question)
        self._record(unknown, f"{question} {'Yes' if answer else 'No'}")
        return answer

    def _record(self, unknown: int, text: str) -> None:
        self._found.append((unknown, text))
