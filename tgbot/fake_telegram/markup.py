"""Telegram's subset of HTML, parsed into plain text and entities."""

import html
import re
import sys
from dataclasses import dataclass, field
from html.parser import HTMLParser
from typing import Any

from .refusals import Refusal, bad_request

# A MessageEntity as the Bot API spells it. Offsets and lengths count UTF-16 units.
Entity = dict[str, Any]

COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@(?P<bot>[A-Za-z0-9_]{3,32}))?(?![\w/<>])")

# Telegram finds any domain. Here a link needs a scheme or t.me. Closing punctuation is left out.
_URL = re.compile(r"""(?<![\w@./-])(?:https?://|t\.me/)[^\s<>"«»]*[^\s<>"«».,:;!?'()]""", re.I)

_STYLES = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "code": "code",
    "pre": "pre",
}
_NOT_SEARCHED = {"code", "pre", "text_link", "text_mention", "url"}
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_REFERENCE = re.compile(r"&(?:(lt|gt|amp|quot)(?![A-Za-z])|#([0-9]{1,7})|#x([0-9a-fA-F]{1,6}));?")
_STRAY_BRACKET = re.compile(r"<(?!/?[A-Za-z][^<>]*(?<!/)>)")


@dataclass(frozen=True)
class Formatted:
    """A message's text. Two are equal when they look the same, however they were spelt."""

    html: str = field(compare=False)
    text: str
    entities: list[Entity]


def plain(text: str) -> Formatted:
    return _finish(html.escape(text, quote=False), text, [])


def parse(source: str) -> Formatted:
    # A browser would forgive these; Telegram takes every "<" for the start of a tag.
    if stray := _STRAY_BRACKET.search(source):
        offset = len(source[: stray.start()].encode())
        raise _unparsable(f'Unsupported start tag "" at byte offset {offset}')
    parser = _Parser()
    # Telegram knows only four named references, so they are hidden from HTMLParser.
    parser.feed(source.replace("&", "&amp;"))
    parser.close()
    if parser.open:
        tag, _ = parser.open[-1]
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{tag}"')
    return _finish(source, parser.text, parser.spans)


@dataclass
class _Span:
    """An entity in the making, measured in code points."""

    start: int
    end: int
    entity: Entity

    def admits(self, start: int, end: int) -> bool:
        """Whether a link or a command that was found here may be marked."""
        if end <= self.start or self.end <= start:
            return True
        inside = self.start <= start and end <= self.end
        return inside and self.entity["type"] not in _NOT_SEARCHED


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self.spans: list[_Span] = []
        self.open: list[tuple[str, _Span]] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: _unescape(value or "") for name, value in attrs}
        span = _Span(len(self.text), len(self.text), _entity(tag, attributes))
        self.spans.append(span)
        self.open.append((tag, span))

    def handle_endtag(self, tag: str) -> None:
        if not self.open:
            raise _unparsable("Unexpected end tag")
        expected, span = self.open.pop()
        if tag != expected:
            raise _unparsable(f'Unmatched end tag, expected "</{expected}>", found "</{tag}>"')
        span.end = len(self.text)
        if "user" in span.entity:
            span.entity["user"]["first_name"] = self.text[span.start :]

    def handle_data(self, data: str) -> None:
        self.text += _unescape(data)


def _entity(tag: str, attributes: dict[str, str]) -> Entity:
    if tag in _STYLES:
        return {"type": _STYLES[tag]}
    if tag == "blockquote":
        return {"type": "expandable_blockquote" if "expandable" in attributes else "blockquote"}
    if tag == "a":
        url = attributes.get("href", "")
        if mention := re.fullmatch(r"tg://user\?id=([0-9]+)", url):
            return {"type": "text_mention", "user": {"id": int(mention[1]), "is_bot": False}}
        return {"type": "text_link", "url": url}
    if tag == "tg-time":
        unix, style = attributes.get("unix", ""), attributes.get("format", "")
        if not (re.fullmatch(r"[0-9]{1,10}", unix) and re.fullmatch(r"r|w?[dD]?[tT]?", style)):
            raise _unparsable("Invalid date or date format")
        return {"type": "date_time", "unix_time": int(unix), "date_time_format": style}
    raise _unparsable(f'Unsupported start tag "{tag}"')


def _unescape(text: str) -> str:
    def character(reference: re.Match[str]) -> str:
        name, decimal, hexadecimal = reference.groups()
        if name:
            return _NAMED[name]
        code = int(decimal) if decimal else int(hexadecimal, 16)
        valid = 0 < code <= sys.maxunicode and not 0xD800 <= code <= 0xDFFF
        return chr(code) if valid else reference[0]

    return _REFERENCE.sub(character, text)


def _finish(source: str, text: str, spans: list[_Span]) -> Formatted:
    """Mark links and commands, trim the text and convert to UTF-16 offsets, outer ones first."""
    for kind, pattern in (("url", _URL), ("bot_command", COMMAND)):
        spans = spans + [
            _Span(*found.span(), {"type": kind})
            for found in pattern.finditer(text)
            if all(span.admits(*found.span()) for span in spans)
        ]
    first, last = len(text) - len(text.lstrip()), len(text.rstrip())
    entities = []
    for span in spans:
        start, end = max(span.start, first), min(span.end, last)
        if start < end:
            place = {"offset": _units(text[first:start]), "length": _units(text[start:end])}
            entities.append(span.entity | place)
    entities.sort(key=lambda entity: (entity["offset"], -entity["length"]))
    return Formatted(source, text[first:last], entities)


def _units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _unparsable(reason: str) -> Refusal:
    return bad_request(f"can't parse entities: {reason}")
