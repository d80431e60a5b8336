"""A table where no round is in play: its lobby, the last result, or why it has closed."""

from engine.rules import PARTNERS_PLAYERS
from engine.state import Ending
from tgbot.games.dealing import not_here
from tgbot.games.result import RoundResult
from tgbot.games.table import Closing, Phase, Player, Table, Timer
from tgbot.miniapp.messages import Json, Sheet
from tgbot.miniapp.views.controls import button, chat_button, invite, join, opens, primary
from tgbot.miniapp.views.league import to_league
from tgbot.miniapp.views.replay import to_replay
from tgbot.miniapp.views.words import as_text
from tgbot.phrases import results, rules, switches
from tgbot.phrases.events import tell_changes
from tgbot.texts import Texts


def view(texts: Texts, table: Table, user_id: int) -> Json:
    if table.phase is Phase.CLOSED:
        return _closed(texts, table) | _looking_back(texts, table, user_id)
    viewer = table.player(user_id)
    shown = (_lobby if table.phase is Phase.LOBBY else _after_round)(texts, table, viewer)
    if not viewer:
        shown["actions"] = join(texts, table, user_id) + shown["actions"]
    if user_id in table.barred:
        shown["hint"] = texts.plain("app-refusal-removed")
    return shown | (_looking_back(texts, table, user_id) if table.after_round else {})


def past_pages(texts: Texts, table: Table, user_id: int) -> list[Json]:
    """Links to the replay of the last round, if they played it, and to the statistics."""
    seats = table.result.seats if table.result else []
    links = []
    if any(each.user_id == user_id and each.id in seats for each in table.players + table.former):
        links.append(to_replay(texts, texts.plain("button-replay"), table.id))
    if links or table.player(user_id):
        chat_id = table.venue.chat_id if table.in_group else user_id
        links.append(to_league(texts, texts.plain("stats-title"), chat_id))
    return links


def _looking_back(texts: Texts, table: Table, user_id: int) -> Json:
    played_out = table.phase is Phase.FINISHED or table.closing is Closing.OVER
    return {
        "links": past_pages(texts, table, user_id),
        "matchOver": bool(played_out and table.result and table.result.target),
    }


def _lobby(texts: Texts, table: Table, viewer: Player | None) -> Json:
    length = rules.length_name(texts, table.rules, table.is_match)
    blurb = None if table.has_house_rules else rules.preset_blurb(texts, table.preset)
    changes = switches.changes(texts, table)
    notes = [
        f"{length} · {rules.pace_name(texts, table.pace)}",
        as_text(blurb),
        changes and texts.plain("lobby-house-rules", rules=changes),
    ]
    is_host = bool(viewer and viewer.id == table.host)
    actions = []
    if viewer:
        start = chat_button(texts, "start")
        actions.append(
            primary(start) if is_host and not table.is_short else start | {"style": "unlikely"}
        )
        actions += [primary(each) if table.is_short else each for each in invite(texts, table)]
    if is_host and not table.is_full:
        actions.append(chat_button(texts, "add-computer"))
    actions.append(opens(texts.plain("button-setup"), Sheet.SETTINGS))
    return {
        "headline": rules.preset_name(texts, table.preset),
        "notes": list(filter(None, notes)),
        "players": [_in_lobby(texts, table, player) for player in table.present],
        "hint": _lobby_hint(texts, table, viewer),
        "actions": actions,
    }


def _in_lobby(texts: Texts, table: Table, player: Player) -> Json:
    tag = "app-host" if player.id == table.host else player.computer and f"level-{player.computer}"
    side = next((number for number, side in enumerate(table.sides) if player.id in side), None)
    return {"player": player.id, "name": player.name, "tag": tag and texts.plain(tag), "side": side}


def _lobby_hint(texts: Texts, table: Table, viewer: Player | None) -> str:
    if table.rules.partners and len(table.present) != PARTNERS_PLAYERS:
        return texts.plain("refusal-partners-need-four", n1=len(table.present))
    if not viewer:
        return texts.plain("refusal-table-full", most=table.room) if table.is_full else ""
    if table.is_short:
        return texts.plain("app-too-few-in-group" if table.in_group else "refusal-too-few")
    key = "lobby-host-starts" if viewer.id == table.host else "lobby-guest"
    return as_text(texts.html(key, host=table.host_name))


def _after_round(texts: Texts, table: Table, viewer: Player | None) -> Json:
    assert table.result
    hints = [*tell_changes(texts, table), results.needs_players(texts, table)]
    shown = round_result(texts, table, table.result, viewer)
    if table.call and (missing := not_here(table)):
        names = ", ".join(player.name for player in missing)
        hints.append(texts.html("app-roll-call", names=names))
    return shown | {
        "hint": " · ".join(map(as_text, filter(None, hints))),
        "actions": _going_on(texts, table, viewer),
    }


def _going_on(texts: Texts, table: Table, viewer: Player | None) -> list[Json]:
    if not viewer:
        return []
    finished, missing = table.phase is Phase.FINISHED, not_here(table)
    if table.is_short:
        actions = [primary(chat_button(texts, "fill-seat")), *invite(texts, table)]
    elif viewer in missing:
        actions = [primary(button(texts.plain("button-here"), "next"))]
    elif missing:
        actions = [chat_button(texts, "without") | {"off": Timer.ROLL_CALL in table.timers}]
    else:
        actions = [
            primary(button(texts.plain("button-rematch" if finished else "button-next"), "next"))
        ]
    return [*actions, chat_button(texts, "new-rules")] if finished else actions


def _closed(texts: Texts, table: Table) -> Json:
    home = {"actions": [primary({"label": texts.plain("app-play-again"), "home": True})]}
    if table.result and table.closing is Closing.OVER:
        ended = results.why_closed(texts, table) if table.ended_by else texts.html("app-closed")
        return round_result(texts, table, table.result, None) | home | {"hint": as_text(ended)}
    totals = results.when_closed(table)
    standings = _standings(texts, table, totals) if totals else {}
    return {"headline": as_text(results.why_closed(texts, table)), "notes": [], **standings, **home}


def round_result(texts: Texts, table: Table, result: RoundResult, viewer: Player | None) -> Json:
    headline, champions = results.headline(texts, table, result), results.champions(texts, table)
    ending = texts.html(f"ending-{result.ending}") if result.ending is not Ending.OUT else None
    winners = result.champions or [hand.player for hand in result.hands if hand.won]
    own = None
    if viewer and result.target and viewer.id in result.totals:
        own = texts.html("app-own-total", total=result.totals[viewer.id])
    hands = [
        {
            "player": hand.player,
            "name": table.name_of(hand.player),
            "place": hand.place,
            "cards": hand.cards.split(),
            "points": hand.points,
            "won": hand.won,
            "remarks": " ".join(map(as_text, remarks)),
        }
        for hand, remarks in results.hands(texts, result)
    ]
    for hand in hands if result.ending is Ending.LAST_IN else ():
        if hand["won"]:  # two dozen cards that count for nothing would hide the rest
            hand |= {"cards": [], "points": 0}
    return {
        "headline": as_text(champions or headline),
        "notes": [as_text(note) for note in (champions and headline, ending, own) if note],
        "won": bool(viewer and viewer.id in winners),
        "flipped": result.flipped,
        "hands": sorted(hands, key=lambda hand: not hand["won"]),
        **_standings(texts, table, result),
    }


def _standings(texts: Texts, table: Table, result: RoundResult) -> Json:
    lines = [
        {"rank": each.rank, "name": each.name, "total": each.total, "gained": each.gained}
        for each in results.standings(texts, table, result)
    ]
    heading = as_text(texts.html(results.totals_key(result), target=result.target))
    return {"standings": {"heading": heading, "target": result.target, "lines": lines}}
