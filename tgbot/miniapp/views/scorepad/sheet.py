"""A score sheet's whole view."""

from dataclasses import dataclass
from datetime import tzinfo
from functools import cache

from engine.cards import Card, all_faces
from engine.editions import Edition
from scorekeeper import dealer
from scorekeeper.parsing.hand import MAX_CARDS
from scorekeeper.sheet import SIDES, Method
from tgbot.app_links import Place
from tgbot.miniapp.messages import Choices, Json, number
from tgbot.miniapp.views.controls import button
from tgbot.miniapp.views.scorepad import grid, menus, prompts
from tgbot.miniapp.views.words import as_text, face
from tgbot.people.actions import Actor
from tgbot.phrases import sheet_changes, sheet_scores, sheets
from tgbot.scorepads.edit import has_right
from tgbot.scorepads.labels import label
from tgbot.scorepads.model import Alarm, ScorePad
from tgbot.scorepads.stage import Stage
from tgbot.texts import Texts


@dataclass(frozen=True, slots=True)
class Reader:
    actor: Actor
    zone: tzinfo
    by_total: bool  # the keypad that they are used to
    choices: Choices


def view(texts: Texts, shown: grid.Grid, reader: Reader) -> Json:
    assert texts.links
    pad = shown.pad
    sheet, own = pad.sheet, pad.sheet.seat_of(reader.actor.id)
    may_change = pad.open and has_right(pad, reader.actor)
    in_play = pad.open and pad.stage is Stage.ROUNDS and not pad.over
    window = grid.window(pad, number(reader.choices, "around") or 0)
    successor = None if pad.open else pad.successor
    menu = str(reader.choices.get("sheet", ""))
    return {
        "language": texts.language,
        "setup": sheets.setup(texts, pad),
        "step": pad.step,
        "serial": pad.new_round.serial,
        "numbering": pad.numbering,
        "me": own.id if own else None,
        "mayChange": may_change,
        "over": pad.over,
        "byTotal": reader.by_total,
        "winnerScores": sheet.method is Method.WINNER,
        "columns": grid.columns(texts, pad),
        "count": len(sheet.rounds),
        "drawn": [] if sheet.rounds else list(map(grid.by_seat, sheet.draws[-6:])),
        "rows": shown.rows(window),
        "coming": grid.coming(pad) | _announced(texts, pad) if in_play else None,
        "decks": _decks(texts, pad),
        "draw": _draw(texts, pad) if may_change and pad.stage is Stage.DRAW else None,
        "prompt": prompts.prompt(texts, pad, reader.actor),
        "extras": prompts.extras(texts, pad) if may_change and in_play else [],
        "timer": _timer(texts, pad),
        "undo": _undo(texts, pad, reader.actor) if may_change and pad.undo else None,
        "redo": _step(texts, pad, "redo") if may_change and pad.redo else None,
        "news": _news(texts, pad),
        "successor": texts.links.key(successor, Place.SHEET) if successor else None,
        "sheet": menus.menu(texts, pad, reader.actor, reader.zone, menu),
    }


def _announced(texts: Texts, pad: ScorePad) -> Json:
    return {"text": as_text(sheet_scores.coming_round(texts, pad))}


def _step(texts: Texts, pad: ScorePad, command: str) -> Json:
    return button(texts.plain(f"button-s-{command}"), command, seen=pad.last_change)


def _undo(texts: Texts, pad: ScorePad, actor: Actor) -> Json:
    """It asks first if the step was someone else's."""
    last = pad.undo[-1].change
    if last.by_id == actor.id:
        return _step(texts, pad, "undo") | {"own": True}
    question = texts.plain("sheet-ask-undo", what=as_text(sheet_changes.tell(texts, last)))
    return _step(texts, pad, "undo") | {"own": False, "ask": question}


def _news(texts: Texts, pad: ScorePad) -> list[str]:
    told = (sheet_changes.marked(texts, each) for each in sheet_changes.since_last_round(pad))
    return list(dict.fromkeys(map(as_text, told)))


def _timer(texts: Texts, pad: ScorePad) -> Json | None:
    ends_at = pad.timers.get(Alarm.TIME_UP)
    if not (ends_at or pad.rang):
        return None
    return {"endsAt": ends_at, "rang": pad.rang, "timeUp": as_text(texts.html("alarm-time-up"))}


def _draw(texts: Texts, pad: ScorePad) -> Json:
    sheet, waiting = pad.sheet, dealer.yet_to_draw(pad.sheet)
    return {
        "waiting": [
            {"seat": seat, "question": prompts.asked(texts, "draw-whose", name=label(sheet, seat))}
            for seat in waiting
        ],
        "note": as_text(sheet_scores.tie(texts, sheet) or texts.html("draw-explained")),
    }


def _decks(texts: Texts, pad: ScorePad) -> Json:
    """By side. A deck with one side is under the first."""
    decks = zip(SIDES, pad.sheet.decks(), strict=False)
    return {side: _deck(texts, deck) for side, deck in decks}


def _deck(texts: Texts, deck: Edition) -> Json:
    cards = []
    for place, (key, each) in enumerate(deck.faces.items()):
        # A card scores the same in any colour, so the keys take the colours in turn.
        card = _cards_by_face().get((key, None if each.wild else deck.colors[place % 4]))
        card = card or _cards_by_face().get((key, None))
        picture = face(texts, card) if card else {"wild": True, "number": None, key: True}
        name = sheets.card(texts, key)
        cards.append({"key": key, "name": name, "points": each.points, "face": picture})
    whole_pack = sum(each.points * each.copies for each in deck.faces.values())
    return {
        "cards": cards,
        "colors": deck.colors,
        "knockout": deck.knockout,
        "most": MAX_CARDS,
        "unlikely": whole_pack // 3,  # for one hand
    }


@cache
def _cards_by_face() -> dict[tuple[str, str | None], Card]:
    return {(card.face, card.color): card for card in all_faces()}
