"""One viewer's picture of a table. It is made from the public table and their `View` alone."""

from dataclasses import dataclass
from functools import cached_property

from engine.events import Events
from engine.view import View
from tgbot.games.table import Phase, Table
from tgbot.miniapp.messages import Json, Sheet
from tgbot.miniapp.views import between_rounds, hand, play, sheets
from tgbot.miniapp.views.controls import button, chat_button
from tgbot.miniapp.views.words import as_text
from tgbot.phrases.events import tell_events
from tgbot.phrases.names import table_name
from tgbot.phrases.rules import preset_label
from tgbot.texts import Texts


@dataclass
class TableViews:
    """For everyone who reads one language. What they all see is worked out once."""

    texts: Texts
    table: Table
    public: View | None

    def for_viewer(self, user_id: int, seen: View | None, sheet: Sheet | None) -> Json:
        texts, table, player = self.texts, self.table, self.table.player(user_id)
        own: Json = {
            "me": player and player.id,
            # If so, the next touch tells the server that they are back.
            "awaitsTouch": bool(
                player and (player.away or table.paused or user_id not in table.in_app)
            ),
            "sheet": sheet and sheets.sheet(texts, table, user_id, sheet),
            "question": self._question(user_id),
        }
        if seen:
            return self._shared | own | {"hand": hand.view(texts, table, seen, user_id)}
        return self._shared | own | {"between": between_rounds.view(texts, table, user_id)}

    def latest(self, count: int) -> list[Json]:
        table = self.table
        has_events = count > 0 and table.phase is not Phase.LOBBY
        return event_views(self.texts, table, table.recent[-count:]) if has_events else []

    @cached_property
    def _shared(self) -> Json:
        texts, table, rules = self.texts, self.table, self.table.rules
        assert texts.links
        title = preset_label(texts, table.preset)
        if table.is_match and table.phase is not Phase.LOBBY and table.round_number:
            title = texts.plain("app-title", rules=title, round=table.round_number)
        return {
            "key": texts.links.key(table.id),
            "name": table_name(texts, table),
            "title": title,
            "phase": table.phase,
            "turn": table.turn_token,
            "deal": table.deal_count,
            "sides": [rules.colors(), rules.colors(flipped=bool(rules.box.other_side))],
            "round": self.public and play.view(texts, table, self.public),
        }

    def _question(self, user_id: int) -> Json | None:
        if not (asked := self.table.open_questions.get(user_id)) or asked.about == "mix":
            return None
        no = self.texts.plain("button-keep-mix" if asked.mix else "button-keep")
        return {
            "text": self.texts.plain(f"ask-{asked.about}", name=asked.mix),
            "actions": [button(no, "keep", asker=user_id), chat_button(self.texts, asked.about)],
        }


def event_views(texts: Texts, table: Table, events: Events) -> list[Json]:
    """The last events of the round, each with its place among them all."""
    return [
        {
            "index": index,
            "what": event.what,
            "seat": event.seat,
            "other": event.other,
            "count": event.count,
            "cards": event.cards.split(),
            "text": as_text(tell_events(texts, table, [event])[0]),
        }
        for index, event in enumerate(events, table.event_count - len(events))
    ]
