"""What stands under the grid when no hand or card is to be tapped, and its buttons."""

from scorekeeper.sheet import MIN_SEATS
from tgbot.app_links import Place
from tgbot.miniapp.messages import Json
from tgbot.miniapp.views.controls import button, primary, row
from tgbot.miniapp.views.words import as_text
from tgbot.people.actions import Actor
from tgbot.people.names import short_name
from tgbot.phrases import sheet_scores, sheets
from tgbot.scorepads import round_entry
from tgbot.scorepads.edit import has_right
from tgbot.scorepads.labels import label
from tgbot.scorepads.model import Alarm, ScorePad
from tgbot.scorepads.stage import Stage
from tgbot.texts import Texts


def asked(texts: Texts, key: str, **values: str | int) -> str:
    """One of the chat's questions, which needs no pointer here."""
    return as_text(texts.html(key, **values)).removeprefix("👉 ")


def command(texts: Texts, name: str, /, **fields: object) -> Json:
    """With the label that it has in the chat."""
    return button(texts.plain(f"button-s-{name}"), name, **fields)


def opens(texts: Texts, menu: str) -> Json:
    return {"label": texts.plain(f"button-page-{menu}"), "sheet": menu}


def add_player(texts: Texts) -> Json:
    add = button(texts.plain("sheet-add"), "add", one_name=True)
    return row("text-field", add, label=texts.plain("sheet-name-field"))


def claim(texts: Texts, pad: ScorePad, seat: int) -> Json:
    question = texts.plain("sheet-ask-claim", name=label(pad.sheet, seat))
    return command(texts, "claim", seat=seat) | {"ask": question}


def prompt(texts: Texts, pad: ScorePad, actor: Actor) -> Json | None:
    may_change = has_right(pad, actor)
    if not pad.open:
        return _put_away(texts, pad, may_change)
    if pad.stage is Stage.GATHERING:
        return _gathering(texts, pad, actor)
    if pad.over:
        go_on = [command(texts, "go-on"), primary(command(texts, "rematch"))]
        headline, *notes = map(as_text, sheet_scores.verdict(texts, pad))
        return _prompt(headline, notes, go_on if may_change else [])
    if not may_change:
        return _onlooker(texts, pad)
    draft = pad.new_round
    if round_entry.is_complete(pad):
        save = button(texts.plain("button-save-anyway"), "save", seen=pad.last_change)
        notes = [*sheet_scores.warnings(texts, pad), texts.plain("sheet-check")]
        return _prompt(texts.plain("sheet-is-it-right"), notes, [primary(save)])
    if draft.has_ending and not pad.missing():
        drop = button(texts.plain("button-nobody"), "drop-questions")
        return _prompt(texts.plain("sheet-chat-is-asking"), [], [drop])
    return None


def extras(texts: Texts, pad: ScorePad) -> list[Json]:
    """What may be done before a round has ended."""
    if Alarm.TIME_UP in pad.timers:
        actions = [button(texts.plain("button-stop-timer"), "stop-timer")]
    elif pad.round_seconds:
        length = sheets.timer_length(pad.round_seconds)
        actions = [button(texts.plain("button-start-timer", length=length), "start-timer")]
    else:
        actions = []
    may_draw = not (pad.sheet.rounds or pad.sheet.draws or pad.entering)
    return [*actions, command(texts, "open-draw")] if may_draw else actions


def _prompt(headline: str, notes: list[str], actions: list[Json], *rows: Json) -> Json:
    return {"headline": headline, "notes": notes, "actions": actions, "rows": rows}


def _put_away(texts: Texts, pad: ScorePad, may_change: bool) -> Json:
    assert texts.links
    if pad.deleted:
        restore = [command(texts, "restore")] if may_change else []
        return _prompt(as_text(texts.html("sheet-deleted")), [], restore)
    actions = [command(texts, "reopen")] if may_change and not pad.played_in_chat else []
    if pad.successor:
        key = texts.links.key(pad.successor, Place.SHEET)
        actions.append(primary({"label": texts.plain("sheet-to-next"), "key": key, "choices": {}}))
    headline, *notes = [*map(as_text, sheet_scores.verdict(texts, pad)), texts.plain("sheet-kept")]
    return _prompt(headline, notes, actions)


def _onlooker(texts: Texts, pad: ScorePad) -> Json:
    free = [seat.id for seat in pad.sheet.seats if seat.member is None and not seat.left]
    if not free:
        return _prompt(texts.plain("sheet-looking"), [texts.plain("sheet-no-free-seat")], [])
    claims = [
        claim(texts, pad, seat)
        | {"label": label(pad.sheet, seat), "yes": texts.plain("button-s-claim")}
        for seat in free
    ]
    return _prompt(texts.plain("sheet-which-is-you"), [texts.plain("sheet-claim-why")], claims)


def _gathering(texts: Texts, pad: ScorePad, actor: Actor) -> Json:
    headline = texts.plain("sheet-who-plays")
    actions = [] if pad.sheet.seat_of(actor.id) else [command(texts, "sit")]
    if not has_right(pad, actor):
        return _prompt(headline, [], actions)
    if pad.unsure_names:
        names, count = pad.unsure_names[0], len(pad.unsure_names[0].split())
        answers = [
            button(texts.plain("button-one-player"), "count-names", one_name=True),
            button(
                texts.plain("button-several-players", count=count), "count-names", one_name=False
            ),
        ]
        return _prompt(asked(texts, "one-name-or-several", names=names, count=count), [], answers)
    notes = [texts.plain("sheet-in-order")]
    actions.append(opens(texts, "settings"))
    if last := pad.last_table:
        names = ", ".join(short_name(seat.name) for seat in last.seats)
        notes.append(texts.plain("last-table", names=names))
        actions.append(command(texts, "again"))
    if len(pad.sheet.seats) >= MIN_SEATS:
        actions.append(primary(command(texts, "ready")))
    return _prompt(headline, notes, actions, add_player(texts))
