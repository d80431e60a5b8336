import pytest

from engine.events import Happened
from engine.moves import Reason
from engine.state import Ending
from tgbot.names import distinct_name, short_name
from tgbot.screens.toasts import fitted
from tgbot.words import Words

WORDS = Words("en", "unotable_bot")


def test_every_reason_event_and_ending_has_its_words():
    kinds = {"refusal": Reason, "event": Happened, "ending": Ending}
    keys = [f"{prefix}-{each}" for prefix, kind in kinds.items() for each in kind]
    assert [key for key in keys if not WORDS.has(key)] == []


def test_values_are_escaped_in_messages_only():
    assert WORDS.html("event-passed", name="<b>&") == "&lt;b&gt;&amp; passed"
    assert WORDS.plain("event-passed", name="<b>&") == "<b>& passed"


def test_a_missing_value_is_an_error():
    with pytest.raises(LookupError):
        WORDS.plain("event-passed")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Ann \n Marie ", "Ann Marie"),
        ("\u202eSari\x00", "Sari"),
        ("Hu\u031bo\u031bng", "Hương"),
        ("😀" * 64, "😀" * 15 + "…"),
        ("سارة", "\u2068سارة\u2069"),
    ],
)
def test_names_are_tidied(typed, shown):
    assert short_name(typed) == shown


def test_namesakes_are_told_apart():
    assert distinct_name("Budi", "Santoso", {"Budi"}) == "Budi Santoso"
    assert distinct_name("Budi", "", {"Budi", "Budi (2)"}) == "Budi (3)"


def test_a_toast_is_cut_between_characters():
    assert fitted("🔴" * 150) == "🔴" * 99 + "…"
