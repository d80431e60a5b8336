"""/forgetme: a person's name and settings go, and every score stays."""

import re
from collections.abc import Collection

from tgbot.answers import Actor
from tgbot.names import distinct_name
from tgbot.scoring import keeping as pad_keeping
from tgbot.scoring.pad import Pad
from tgbot.store import games, pads, preferences
from tgbot.store.database import Tx
from tgbot.table import keeping, seating
from tgbot.table.game import Game
from tgbot.table.table import Phase


def forget(tx: Tx, user_id: int, alias: str) -> None:
    with preferences.person(tx, user_id) as person:
        chats = preferences.chats_of(tx, person)
    for chat_id in chats:
        for game in games.all_in(tx, chat_id):
            was_open = game.phase is not Phase.CLOSED
            if was_open and game.player(user_id):
                seating.leave(game, Actor(user_id, alias), tx.now)
                keeping.save(tx, game)
            if _forget_at_table(game, user_id, alias):
                (keeping.save if game.phase is not Phase.CLOSED else games.put)(tx, game)
        for pad_id in pads.ids_in(tx, chat_id):
            pad = pads.get(tx, pad_id)
            if pad and _forget_on_pad(pad, user_id, alias):
                (pad_keeping.save if pad.in_view else pads.put)(tx, pad)
    preferences.forget(tx, user_id)


def _forget_at_table(game: Game, user_id: int, alias: str) -> bool:
    before = game.model_copy(deep=False, update={"panels": dict(game.panels)})
    game.panels.pop(user_id, None)
    game.no_ephemerals.discard(user_id)
    game.stood_in.discard(user_id)
    if game.ended_by_id == user_id:
        game.ended_by, game.ended_by_id = alias, None
    player = next((player for player in game.players if player.id == user_id), None)
    if player is None:
        return game != before
    old, new = player.name, distinct_name(alias, "", {each.name for each in game.players})

    def renamed(name: str) -> str:
        return new if name == old else name

    player.name, player.id, player.message_language = new, game.unused_id(), None
    game.seats = [player.id if seat == user_id else seat for seat in game.seats]
    game.dealer = player.id if game.dealer == user_id else game.dealer
    game.host = None if game.host == user_id else game.host
    game.nudged_by = game.nudged_by and renamed(game.nudged_by)
    if draw := game.dealer_draw:
        draw.dealer = renamed(draw.dealer)
        draw.draws = [[(renamed(name), card) for name, card in each] for each in draw.draws]
    if result := game.result:
        result.totals = [(renamed(name), total) for name, total in result.totals]
        result.champions = list(map(renamed, result.champions))
        for hand in result.hands:
            hand.name = renamed(hand.name)
    game.redraw()
    return True


def _forget_on_pad(pad: Pad, user_id: int, alias: str) -> bool:
    before = pad.model_dump_json()
    pad.starter = 0 if pad.starter == user_id else pad.starter
    pad.prompts.pop(user_id, None)
    for entry in (pad.new_round, pad.entry):
        entry.drafts.pop(user_id, None)
    for change in pad.changes:
        if change.by_id == user_id:
            change.by, change.by_id = alias, 0
    for sheet in filter(None, (pad.sheet, pad.last_table)):
        if seat := sheet.seat_of(user_id):
            names = _former_names(pad, seat.name)
            seat.member = None
            seat.name = distinct_name(alias, "", {other.name for other in sheet.seats})
            _rewrite_history(pad, names, seat.name)
    return pad.model_dump_json() != before


def _former_names(pad: Pad, name: str) -> set[str]:
    names = {name}
    for change in reversed(pad.changes):
        if change.what == "renamed" and change.values["name"] in names:
            names.add(str(change.values["old"]))
    return names


def _rewrite_history(pad: Pad, names: Collection[str], alias: str) -> None:
    theirs = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)")
    for change in pad.changes:
        for key in change.values.keys() & {"name", "old", "scores"}:
            change.values[key] = theirs.sub(lambda _: alias, str(change.values[key]))
