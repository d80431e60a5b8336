import pytest

from tgbot.fake_telegram.markup import parse, plain
from tgbot.fake_telegram.refusals import Refusal


def spans(formatted):
    return [(each["type"], each["offset"], each["length"]) for each in formatted.entities]


def test_offsets_count_utf16_units_and_outer_entities_come_first():
    formatted = parse("🟢 <b><i>7</i>🔴</b>")
    assert formatted.text == "🟢 7🔴"
    assert spans(formatted) == [("bold", 3, 3), ("italic", 3, 1)]


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("&lt;b&gt; &amp;amp; &quot;", '<b> &amp; "'),
        ("&#39;&#x1F7E2;", "'🟢"),
        ("a&nbsp;&apos;", "a&nbsp;&apos;"),
        ("&#0;&#xD800;&#9999999;", "&#0;&#xD800;&#9999999;"),
        ("R&B > AT&T", "R&B > AT&T"),
    ],
)
def test_only_telegrams_references_are_decoded(source, text):
    assert parse(source).text == text


@pytest.mark.parametrize(
    "source",
    [
        "1 < 2",
        "I <3 UNO",
        "cut <b",
        "<b>open",
        "closed</b>",
        "<b><i>crossed</b></i>",
        "line<br>break",
        "<b/>",
        "<!-- note -->",
        '<tg-time unix="soon">x</tg-time>',
        '<tg-time unix="5" format="rt">x</tg-time>',
    ],
)
def test_bad_markup_is_refused(source):
    with pytest.raises(Refusal, match="Bad Request: can't parse entities"):
        parse(source)


def test_surrounding_space_is_trimmed_and_entities_follow():
    formatted = parse("\n <blockquote expandable> log </blockquote><b> </b>")
    assert (formatted.text, spans(formatted)) == ("log", [("expandable_blockquote", 0, 3)])


def test_commands_are_marked_except_in_code_and_paths():
    assert spans(plain("/uno@some_bot a/b /c/d")) == [("bot_command", 0, 13)]
    assert spans(parse("<code>/uno</code>")) == [("code", 0, 4)]


@pytest.mark.parametrize(
    ("source", "links"),
    [
        ("Join: https://t.me/a_bot?start=join_1.", ["https://t.me/a_bot?start=join_1"]),
        ("(t.me/a_bot), T.me/b_bot!", ["t.me/a_bot", "T.me/b_bot"]),
        ("<b>t.me/a_bot</b>\nnext", ["t.me/a_bot"]),
        ("<code>t.me/a_bot</code>", []),
        ('<a href="https://t.me/a_bot">t.me/b_bot</a>', []),
        ("chat.me/a t.me/ https://", []),
    ],
)
def test_bare_links_are_marked(source: str, links: list[str]) -> None:
    formatted = parse(source)
    found = [(at, at + length) for kind, at, length in spans(formatted) if kind == "url"]
    assert [formatted.text[start:end] for start, end in found] == links


def test_a_link_holds_no_command() -> None:
    assert spans(plain("t.me/share?text=/uno")) == [("url", 0, 20)]
