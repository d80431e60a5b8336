"""How a round or a table ended, in words."""

from dataclasses import dataclass

from markupsafe import Markup

from engine.rules import Scoring
from engine.state import Ending
from tgbot.games.result import HandLeft, RoundResult
from tgbot.games.table import Closing, Table
from tgbot.texts import Texts


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int
    name: str
    total: int
    gained: int  # in this round of a match


def champions(texts: Texts, table: Table) -> Markup | None:
    if (result := table.result) and result.target and result.champions:
        key = "result-walkover" if result.walkover else "result-match"
        return texts.html(key, **_winners(table, result, result.champions))
    return None


def headline(texts: Texts, table: Table, result: RoundResult) -> Markup:
    winners = [hand.player for hand in result.hands if hand.won]
    key = "result-round-of-match" if result.target else "result-round"
    return texts.html(key, round=result.round_number, **_winners(table, result, winners))


def _winners(table: Table, result: RoundResult, players: list[int]) -> dict[str, str | int]:
    """Partners win together, where any other several winners have tied."""
    names = [table.name_of(player) for player in players]
    if len(players) == 2 and result.sides:
        return {"names": " & ".join(names), "who": "partners"}
    return {"names": ", ".join(names), "who": "one" if len(players) == 1 else "tied"}


def hands(texts: Texts, result: RoundResult) -> list[tuple[HandLeft, list[Markup]]]:
    """Each hand that was left, and any remarks on it."""
    partner_is_out = bool(result.sides) and result.ending is Ending.OUT
    last_in = result.ending is Ending.LAST_IN
    told = []
    for hand in filter(None, [*result.hands, result.leavers_hand]):
        remarks = {
            "result-knocked-out": hand.knocked_out,
            "result-stood-in": hand.stood_in,
            "result-not-counted": hand.won and hand.cards and (partner_is_out or last_in),
            "result-leaver": hand is result.leavers_hand,
        }
        told.append((hand, [texts.html(key) for key, applies in remarks.items() if applies]))
    return told


def totals_key(result: RoundResult) -> str:
    return f"totals-{result.scoring}" if result.target else "totals"


def standings(texts: Texts, table: Table, result: RoundResult) -> list[Standing]:
    """Partners who have one total share a line."""
    gained = {hand.player: hand.score for hand in result.hands} if result.target else {}
    sign = 1 if result.scoring is Scoring.LOWEST else -1
    entries: dict[tuple[int, ...], list[int]] = {}
    for player, total in sorted(result.totals.items(), key=lambda entry: sign * entry[1]):
        side = next((side for side in result.sides if player in side), [player])
        entries.setdefault((total, *side), []).append(player)
    if result.walkover:  # those who have left come last, whatever they had
        return _after_walkover(texts, table, result, entries)
    return [
        Standing(
            rank=1 + sum(sign * other < sign * total for other, *_ in entries),
            name=" & ".join(map(table.name_of, players)),
            total=total,
            gained=gained.get(players[0], 0),
        )
        for (total, *_), players in entries.items()
    ]


def _after_walkover(
    texts: Texts, table: Table, result: RoundResult, entries: dict[tuple[int, ...], list[int]]
) -> list[Standing]:
    won, left = [], []
    for (total, *_), players in entries.items():
        name = " & ".join(map(table.name_of, players))
        if set(players) & set(result.champions):
            won.append(Standing(1, name, total, 0))
        else:
            left.append(Standing(2, f"{name} ({texts.plain('standing-left')})", total, 0))
    return won + left


def needs_players(texts: Texts, table: Table) -> Markup | None:
    key = "result-needs-four" if table.rules.partners else "result-needs-two"
    return texts.html(key) if table.is_short else None


def why_closed(texts: Texts, table: Table) -> Markup:
    why = Closing.ENDED if table.ended_by else table.closing
    return texts.html(f"closed-{why}", name=table.ended_by)


def when_closed(table: Table) -> RoundResult | None:
    """The totals of a match that was cut short, if anyone had scored."""
    if not table.result or table.closing is Closing.OVER or not any(table.totals.values()):
        return None
    now = {"sides": table.sides, "totals": table.totals, "hands": []}
    return table.result.model_copy(update=now)
