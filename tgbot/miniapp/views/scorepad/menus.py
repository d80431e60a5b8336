"""The menu of a score sheet, and what it opens."""

from datetime import tzinfo

from scorekeeper.sheet import Method, Seat, sheet_editions
from tgbot.miniapp.messages import Json
from tgbot.miniapp.views import charts
from tgbot.miniapp.views.controls import button, option, risky, row, section
from tgbot.miniapp.views.scorepad.prompts import add_player, claim, command, opens
from tgbot.miniapp.views.words import as_text
from tgbot.people.actions import Actor
from tgbot.phrases import sheet_changes, sheet_scores, sheets
from tgbot.scorepads import players, settings, timer
from tgbot.scorepads.edit import has_right
from tgbot.scorepads.labels import label
from tgbot.scorepads.model import Alarm, ScorePad
from tgbot.scorepads.stage import Stage
from tgbot.texts import Texts

_MOST_CHANGES = 100


def menu(texts: Texts, pad: ScorePad, actor: Actor, zone: tzinfo, name: str) -> Json | None:
    """`name` may end in a seat, a round or a card, as in `player/3`."""
    kind, _, about = name.partition("/")
    may_change, sheet = pad.open and has_right(pad, actor), pad.sheet
    seat = next((seat for seat in sheet.seats if str(seat.id) == about), None)
    number = int(about) if about.isdecimal() and len(about) < 10 else 0
    match kind:
        case "":
            return None
        case "chart":
            title, chart = texts.plain("chart-title"), charts.race(texts, pad)
            return {"name": name, "title": title, "sections": [], "chart": chart}
        case "rules":
            title, sections = texts.plain("button-rules"), _rules(texts, pad)
        case "changes":
            title, sections = texts.plain("button-page-changes"), _changes(texts, pad, zone)
        case "round" if 1 <= number <= len(sheet.rounds):
            title = f"{texts.plain('heading-round')} {number}"
            sections = _round(texts, pad, number, may_change)
        case "player" if seat:
            title, sections = seat.name, _player(texts, pad, seat, may_change)
        case "players" | "player":
            title, sections = texts.plain("button-page-players"), _players(texts, pad, may_change)
        case "value" if may_change and about in settings.card_points(pad.sheet):
            title, sections = sheets.card(texts, about), _value(texts, pad, about)
        case "settings" | "values" | "teams" | "timer" if may_change:
            title, sections = texts.plain(f"button-page-{kind}"), _SETTINGS[kind](texts, pad)
        case _:
            title, sections = texts.plain("sheet-name"), _top(texts, pad, may_change)
    return {"name": name, "title": title, "sections": sections}


def _list(*actions: Json) -> list[Json]:
    return [section("", row("list", *actions))] if actions else []


def _note(text: str) -> Json:
    return row("text", about=text)


def _field(texts: Texts, kind: str, caption: str, action: Json, value: object = "") -> Json:
    save = action | {"label": texts.plain("page-score-save")}
    return row(f"{kind}-field", save, about=caption, label=caption, value=str(value))


def _top(texts: Texts, pad: ScorePad, may_change: bool) -> list[Json]:
    in_play = may_change and pad.stage is not Stage.GATHERING and not pad.over
    offered = {"players": True, "settings": may_change, "timer": in_play, "changes": True}
    names = [name for name, applies in offered.items() if applies]
    rules = {"label": texts.plain("button-rules"), "sheet": "rules"}
    final = []
    if in_play and pad.entering:
        final.append(risky(command(texts, "clear"), texts.plain("sheet-ask-clear")))
    if in_play and pad.sheet.rounds:
        final.append(risky(command(texts, "end"), texts.plain("sheet-end")))
    if may_change:
        final.append(risky(command(texts, "delete"), texts.plain("sheet-delete")))
    return _list(*(opens(texts, name) for name in names), rules) + _list(*final)


def _rules(texts: Texts, pad: ScorePad) -> list[Json]:
    keys = (f"method-{pad.sheet.method}-explained", "sheet-rules-time", "sheet-rules-numbers")
    told = [section(sheets.setup(texts, pad), *(_note(texts.plain(key)) for key in keys))]
    told.append(section(texts.plain("sheet-marks"), _note(texts.plain("sheet-marks-explained"))))
    for deck in pad.sheet.decks():
        side = as_text(texts.html(f"sheet-rules-{deck.name}")) if pad.sheet.two_sided else ""
        values = sheet_scores.card_values(texts, deck)
        told.append(section(side, *(row("line", label=c, value=str(v)) for c, v in values)))
    return told


def _changes(texts: Texts, pad: ScorePad, zone: tzinfo) -> list[Json]:
    rows = [
        row("line", label=as_text(sheet_changes.tell(texts, each)), about=sheets.day(each.at, zone))
        for each in reversed(pad.changes[-_MOST_CHANGES:])
    ]
    return [section("", *rows or [_note(texts.plain("sheet-changes", count=0))])]


def _round(texts: Texts, pad: ScorePad, number: int, may_change: bool) -> list[Json]:
    played = pad.sheet.rounds[number - 1]
    rows = [row("line", label=line) for line in sheet_scores.hands(texts, pad.sheet, played)]
    question = texts.plain("sheet-ask-strike", round=number)
    strike = [risky(command(texts, "strike", number=number), question)] if may_change else []
    return [section("", *rows), *_list(*strike)]


def _players(texts: Texts, pad: ScorePad, may_change: bool) -> list[Json]:
    left = f" · {texts.plain('standing-left')}"
    seats = [
        {
            "label": label(pad.sheet, seat.id) + (left if seat.left else ""),
            "sheet": f"player/{seat.id}",
        }
        for seat in pad.sheet.seats
    ]
    adding = [section(texts.plain("button-add-player"), add_player(texts))]
    return _list(*seats) + (adding if may_change and not pad.over else [])


def _player(texts: Texts, pad: ScorePad, seat: Seat, may_change: bool) -> list[Json]:
    line = next(line for line in pad.standings.lines if seat in line.seats)
    outlook = sheet_scores.outlook(texts, pad, line)
    total = row("line", label=texts.plain("heading-total"), about=outlook, value=str(line.total))
    claims = [claim(texts, pad, seat.id)] if pad.open and seat.member is None else []
    if not may_change:
        return [section("", total), *_list(*claims)]
    names = ["unclaim"] if seat.member else []
    names += ["deals", "up", "return" if seat.left else "leave"]
    rename, start = (button("", name, seat=seat.id) for name in ("rename", "start"))
    return [
        section("", total),
        *_list(*claims, *(command(texts, name, seat=seat.id) for name in names)),
        section(
            "",
            _field(texts, "text", texts.plain("button-ask-rename"), rename, seat.name),
            _field(texts, "text", texts.plain("button-ask-start"), start, line.start),
        ),
    ]


def _settings(texts: Texts, pad: ScorePad) -> list[Json]:
    sheet = pad.sheet
    editions = [
        option(button(sheets.edition(texts, name), "edition", edition=name), name == sheet.edition)
        for name in sheet_editions()
    ]
    methods = [
        option(button(texts.plain(f"method-{each}"), "method", method=each), each is sheet.method)
        for each in Method
    ]
    targets = [
        option(
            button(str(points or texts.plain("button-no-target")), "target", text=str(points)),
            points == sheet.target,
        )
        for points in (*settings.USUAL_TARGETS, 0)
    ]
    explained = texts.plain(f"method-{sheet.method}-explained")
    other = _field(
        texts, "number", texts.plain("button-ask-target"), button("", "target"), sheet.target
    )
    return [
        section(
            "",
            row("choice", *editions, label=texts.plain("sheet-edition")),
            row("choice", *methods, label=texts.plain("sheet-method"), about=explained),
            row("choice", *targets, label=texts.plain("sheet-target")),
            other,
        ),
        *_list(opens(texts, "values"), opens(texts, "teams")),
    ]


def _values(texts: Texts, pad: ScorePad) -> list[Json]:
    cards = [
        {"label": f"{sheets.card(texts, key)} = {points}", "sheet": f"value/{key}"}
        for key, points in sorted(
            settings.card_points(pad.sheet).items(), key=lambda each: each[0].isdigit()
        )
    ]
    return [section("", _note(as_text(texts.html("sheet-values")))), *_list(*cards)]


def _value(texts: Texts, pad: ScorePad, card: str) -> list[Json]:
    save, caption = button("", "value", card=card), texts.plain("sheet-points")
    return [
        section("", _field(texts, "number", caption, save, settings.card_points(pad.sheet)[card]))
    ]


def _teams(texts: Texts, pad: ScorePad) -> list[Json]:
    seats = [
        button(sheets.with_team(pad.sheet, seat), "team", choice=seat.id)
        for seat in pad.sheet.seats
    ]
    quick = [
        button(texts.plain(f"button-teams-{each}"), "team", choice=each)
        for each in (players.PAIRS, players.NO_TEAMS)
    ]
    explained = _note(as_text(texts.html("sheet-teams")))
    return [section("", explained, row("choice", *quick)), *_list(*seats)]


def _timer(texts: Texts, pad: ScorePad) -> list[Json]:
    lengths = [
        button(sheets.timer_length(seconds), "start-timer", text=f"{seconds} s")
        for seconds in timer.USUAL_LENGTHS
    ]
    other = _field(texts, "text", texts.plain("sheet-other-length"), button("", "start-timer"))
    running = Alarm.TIME_UP in pad.timers
    stop = [button(texts.plain("button-stop-timer"), "stop-timer")] if running else []
    explained = as_text(texts.html("sheet-timer"))
    return [section("", row("choice", *lengths, about=explained), other), *_list(*stop)]


_SETTINGS = {"settings": _settings, "values": _values, "teams": _teams, "timer": _timer}
