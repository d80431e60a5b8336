"""The rules, in one message, or in two if there are very many house rules."""

from markupsafe import Markup

from tgbot.chat.callback_data import CallbackData, GameAction
from tgbot.chat.screens.screen import Button, Screen, in_rows, lines, paragraphs
from tgbot.games.presets import GameSetup
from tgbot.games.table import Pace, Table
from tgbot.people.preferences import Chat
from tgbot.phrases import rules as phrases
from tgbot.phrases.names import heading
from tgbot.phrases.rules import preset_label, preset_name
from tgbot.texts import Texts

_ROOM = 3900  # Telegram allows 4,096 characters, and the headings take some


def in_force(texts: Texts, table: Table, private: bool) -> list[Screen]:
    first, *rest = _folded(texts, table.preset, phrases.in_force(texts, table))
    return [Screen(lines(heading(texts, table) if private else None, first)), *map(Screen, rest)]


def of_preset(texts: Texts, setup: GameSetup, preset: str, solo: bool) -> list[Screen]:
    """Where no table is open, with buttons for the other rule sets."""
    return of_next_table(texts, setup, Chat(preset=preset), solo)


def of_next_table(texts: Texts, setup: GameSetup, chat: Chat, solo: bool) -> list[Screen]:
    """What a table opened now would start with."""
    preset, rules, pace = setup.last_choices(chat, solo)
    others = [
        Button(preset_label(texts, other), str(CallbackData(GameAction.READ_RULES, detail=other)))
        for other in setup.presets
        if other != preset
    ]
    quiet = bool(chat.quiet) and pace is Pace.RELAXED
    match = chat.match and rules.target > 0
    sections = phrases.explain(texts, pace.applied_to(rules), pace, match, chat.stand_in, quiet)
    first, *rest = _folded(texts, preset, sections)
    return [Screen(first, in_rows(others, 3)), *map(Screen, rest)]


def _folded(texts: Texts, preset: str, sections: phrases.Sections) -> list[Markup]:
    body = [lines(title, *("• " + rule for rule in said)) for title, said in sections.items()]
    body.append(texts.html("rules-ours"))
    half = len(body) // 2
    parts = [body] if len(paragraphs(*body)) <= _ROOM else [body[:half], body[half:]]
    folded = Markup("<blockquote expandable>{}</blockquote>")
    first, *rest = (folded.format(paragraphs(*part)) for part in parts)
    title = texts.html("rules-title", rules=preset_name(texts, preset))
    return [lines(title, texts.html("rules-goal"), first), *rest]
