"""The end of a round, and of a table."""

from markupsafe import Markup

from engine.cards import read_cards
from engine.rules import Scoring
from tgbot.chat.callback_data import GameAction
from tgbot.chat.screens import buttons, cards
from tgbot.chat.screens.screen import Screen, lines, paragraphs
from tgbot.games.table import Closing, HandLeft, Phase, RoundResult, Table
from tgbot.texts import Texts


def round_end(texts: Texts, table: Table) -> Screen:
    result = table.result
    assert result
    text = paragraphs(
        lines(headline(texts, table, result), texts.html(f"ending-{result.ending}")),
        lines(*(_hand(texts, table, hand) for hand in result.hands)),
        standings(texts, table, result),
        champions(texts, table, result),
    )
    go_on = buttons.go_on(texts, table)
    if table.phase in (Phase.BETWEEN_ROUNDS, Phase.FINISHED):
        return Screen(text, [go_on, buttons.row(texts, table, GameAction.JOIN, GameAction.MORE)])
    return Screen(text, [go_on] if table.closing is Closing.OVER else [])


def headline(texts: Texts, table: Table, result: RoundResult) -> Markup:
    winners = [hand.player for hand in result.hands if hand.won]
    key = "result-round-of-match" if table.is_match else "result-round"
    return texts.html(key, round=result.round_number, **_names(table, winners))


def champions(texts: Texts, table: Table, result: RoundResult) -> Markup | None:
    if table.is_match and result.champions:
        key = "result-walkover" if result.walkover else "result-match"
        return texts.html(key, **_names(table, result.champions))
    return None


def closed(texts: Texts, table: Table) -> Screen:
    text = paragraphs(
        texts.html(f"closed-{table.closing}", name=table.ended_by),
        _ranking(texts, table, table.totals, {}) if any(table.totals.values()) else None,
    )
    return Screen(text, [[buttons.play(texts)]])


def _hand(texts: Texts, table: Table, hand: HandLeft) -> Markup:
    name = (f"{hand.place}. " if hand.place else "") + table.name_of(hand.player)
    held = " · ".join(cards.fanned(texts, read_cards(hand.cards)))
    told = texts.html(
        "result-hand" if held else "result-no-cards", name=name, cards=held, points=hand.points
    )
    return told + " " + texts.html("result-stood-in") if hand.stood_in else told


def standings(texts: Texts, table: Table, result: RoundResult) -> Markup:
    gained = {hand.player: hand.score for hand in result.hands} if table.is_match else {}
    return _ranking(texts, table, result.totals, gained)


def _ranking(texts: Texts, table: Table, totals: dict[int, int], gained: dict[int, int]) -> Markup:
    sign = 1 if table.rules.scoring is Scoring.LOWEST else -1
    ranked = sorted(totals.items(), key=lambda entry: sign * entry[1])
    heading = f"totals-{table.rules.scoring}" if table.is_match else "totals"
    told = [texts.html(heading, target=table.rules.target)]
    for player, total in ranked:
        rank = 1 + sum(sign * other < sign * total for _, other in ranked)
        line = texts.html("totals-line", rank=rank, name=table.name_of(player), total=total)
        told.append(line + f" ({gained[player]:+})" if gained.get(player) else line)
    return lines(*told)


def _names(table: Table, players: list[int]) -> dict[str, str | int]:
    return {"names": ", ".join(map(table.name_of, players)), "count": len(players)}
