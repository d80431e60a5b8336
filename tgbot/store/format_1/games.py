"""A game of format 1 as a game and a display of format 2."""

import secrets
from typing import Any

Json = dict[str, Any]

_UNCHANGED = (
    *("id", "phase", "preset", "preset_rules", "base_rules", "on_offer", "stand_in"),
    *("quiet_hours", "pace", "wants_match", "round_number", "recent", "color_before", "closing"),
    *("ended_by", "ended_by_id", "paused", "notice", "turn_number", "revision"),
)
_OPTIONAL: Json = {"former": {}, "stood_in": [], "no_ephemerals": [], "record": None}


def split(old: Json, sheet: Json | None) -> tuple[Json, Json]:
    """`sheet` is the game's sheet for /history, on which its players were found by name."""
    old = _OPTIONAL | old
    people = _Players(old, sheet)
    timers, chat_id = dict(old["timers"]), old["chat_id"]
    jump_at = timers.pop("computer-jump", None)
    table = {field: old[field] for field in _UNCHANGED if field in old} | {
        "venue": {
            "kind": "private" if chat_id > 0 else "group",
            "chat_id": chat_id,
            "thread_id": old["thread_id"],
        },
        "host": people.ids.get(old["host"]),
        "dealer": people.ids.get(old["dealer"]),
        "seats": [people.with_old_id(each) for each in old["seats"]],
        "stood_in": [people.with_old_id(each) for each in old["stood_in"]],
        "nudged_by": old["nudged_by"] and people.named(old["nudged_by"]),
        "dealer_draw": old["dealer_draw"] and _dealer_draw(old["dealer_draw"], people),
        "result": old["result"] and _result(old["result"], people) | _scoring(old),
        "questions": {old["question"]["user_id"]: old["question"]} if old["question"] else {},
        "timers": timers,
        "stopped_clocks": {} if "round" in timers else old["stopped_clocks"],
        "deal_count": old["deals"],
        "turn_token": old["token"],
    }
    table |= {"players": people.seated, "former": people.former, "last_player_id": people.last_id}
    game = {
        "table": table,
        # This round's seed contains the old secret, so later deals need a new one.
        "seed": secrets.token_hex(),
        "deal_seed": f"{old['seed']}/{old['deals']}",
        "round": old["round"],
        "jump_at": jump_at,
        "sheet_id": old["record"],
    }
    display = {
        "panels": {user: _panel(panel, old["token"]) for user, panel in old["panels"].items()},
        "no_ephemerals": old["no_ephemerals"],
        "lobby_generation": old["opening_posting"],
        "board_generation": old["posting"],
        "result_generation": old["result"]["posting"] if old["result"] else 0,
    }
    return game, display


class _Players:
    """People get ids of the table's own. Computers keep theirs, which buttons may carry."""

    def __init__(self, old: Json, sheet: Json | None) -> None:
        self.ids: dict[int, int] = {}
        self.last_id = 0
        on_sheet = {seat["name"]: seat["id"] for seat in sheet["seats"]} if sheet else {}
        self.seated: list[Json] = [
            self._new(player["id"], player)
            | {
                "has_played": player["dealt_in"] or player["left"],
                "sheet_seat": on_sheet.get(player["name"]),
            }
            for player in old["players"]
        ]
        self.former = [
            self._new(int(user_id), {"name": name, "left": True}, renumber=False)
            for user_id, name in old["former"].items()
        ]

    def with_old_id(self, old_id: int) -> int:
        return self.ids.get(old_id) or self.named("?")

    def named(self, name: str, before_rematch: bool = False) -> int:
        everyone = self.former + self.seated if before_rematch else self.seated + self.former
        for player in everyone:
            if player["name"] == name:
                return int(player["id"])
        self.former.append(self._new(0, {"name": name, "left": True}, renumber=False))
        return self.last_id

    def _new(self, old_id: int, player: Json, renumber: bool = True) -> Json:
        self.last_id += 1
        new_id = old_id if player.get("computer") else self.last_id
        if renumber:
            self.ids[old_id] = new_id
        return player | {"id": new_id, "user_id": old_id if old_id > 0 else None}


def _dealer_draw(old: Json, people: _Players) -> Json:
    draws = [[[people.named(name), card] for name, card in draw] for draw in old["draws"]]
    return {"draws": draws, "dealer": people.named(old["dealer"])}


def _result(old: Json, people: _Players) -> Json:
    def player(name: str) -> int:
        return people.named(name, before_rematch=True)

    hands = [
        {key: value for key, value in hand.items() if key != "name"}
        | {"player": player(hand["name"])}
        for hand in old["hands"]
    ]
    return old | {
        "hands": hands,
        "totals": {player(name): total for name, total in old["totals"]},
        "champions": [player(name) for name in old["champions"]],
    }


def _scoring(old: Json) -> Json:
    rules = old["preset_rules"]
    return {"scoring": rules["scoring"], "target": rules["target"] if old["wants_match"] else 0}


def _panel(old: Json, turn_token: int) -> Json:
    cards = old["picked"].removesuffix("!")
    pick = {"cards": cards, "turn_token": turn_token, "swapping": cards != old["picked"]}
    kept = {field: old[field] for field in ("place", "number", "opened_at", "page")}
    return kept | {"pick": pick if cards else None, "resends": old["taps"]}
