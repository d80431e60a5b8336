"""The message that gives the rules."""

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


def in_force(texts: Texts, table: Table, private: bool) -> Screen:
    text = _folded(texts, table.preset, phrases.in_force(texts, table))
    return Screen(lines(heading(texts, table) if private else None, text))


def of_preset(texts: Texts, setup: GameSetup, preset: str, solo: bool) -> Screen:
    """Where no table is open, with buttons for the other rule sets."""
    return of_next_table(texts, setup, Chat(preset=preset), solo)


def of_next_table(texts: Texts, setup: GameSetup, chat: Chat, solo: bool) -> Screen:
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
    return Screen(_folded(texts, preset, sections), in_rows(others, 3))


def _folded(texts: Texts, preset: str, sections: phrases.Sections) -> Markup:
    body = [lines(title, *("• " + rule for rule in said)) for title, said in sections.items()]
    folded = Markup("<blockquote expandable>{}</blockquote>")
    return lines(
        texts.html("rules-title", rules=preset_name(texts, preset)),
        texts.html("rules-goal"),
        folded.format(paragraphs(*body, texts.html("rules-ours"))),
    )
