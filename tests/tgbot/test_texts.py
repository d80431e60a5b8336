from importlib.resources import files

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from engine.events import EventKind
from engine.moves import Reason
from engine.rules import Rules
from engine.state import Ending
from scorekeeper.files.headings import Kind, kind_of
from tgbot.chat.screens.game import house_rules
from tgbot.chat.screens.toasts import fitted
from tgbot.fake_telegram import markup
from tgbot.games.table import Table
from tgbot.people.actions import Venue, VenueKind
from tgbot.people.names import distinct_name, short_name
from tgbot.texts import Texts, languages

WORDS = Texts("en", "unotable_bot")


def test_every_reason_event_and_ending_has_its_words():
    kinds = {"refusal": Reason, "event": EventKind, "ending": Ending}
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


def variables_by_key(language):
    class Variables(Visitor):
        def visit_VariableReference(self, node):
            found[key].add(node.id.name)

    found = {}
    for path in (files("unotable_config") / "locales" / language).iterdir():
        for entry in FluentParser().parse(path.read_text("utf-8")).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                key = entry.id.name
                assert key not in found
                found[key] = set()
                Variables().visit(entry)
    return found


@pytest.mark.parametrize("language", languages())
def test_keys_and_variables_are_level_across_the_languages(language):
    english, ours = variables_by_key("en"), variables_by_key(language)
    assert ours.keys() == english.keys()
    # English alone needs a count just to choose a plural.
    assert {key: names - {"count"} for key, names in ours.items()} == {
        key: names - {"count"} for key, names in english.items()
    }
    values = dict.fromkeys(set().union(*english.values()) - {"bot"}, 2)
    for key in ours:
        markup.parse(Texts(language, "bot").plain(key, **values))


@pytest.mark.parametrize("language", languages())
def test_an_exports_headings_are_ones_that_import_knows(language):
    texts = Texts(language, "bot")
    kinds = [kind_of(texts.plain(f"heading-{word}")) for word in ("round", "start", "total")]
    assert kinds == [Kind.ROUND, Kind.START, Kind.TOTAL]


@pytest.mark.parametrize("language", languages())
def test_the_longest_panels_fit(language):
    texts = Texts(language, "bot")
    table = Table(
        id=1,
        venue=Venue(VenueKind.GROUP, -1),
        preset="x",
        preset_rules=Rules(),
        base_rules=Rules(),
        pace=60,
        wants_match=True,
    )
    assert all(len(house_rules.section(texts, table, page)[0]) < 1000 for page in house_rules.PAGES)
