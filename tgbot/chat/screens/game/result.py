"""The end of a round, and of a table."""

from collections.abc import Iterable

from markupsafe import Markup

from engine.cards import read_cards
from engine.rules import Scoring
from tgbot.chat.callback_data import GameAction
from tgbot.chat.screens import buttons, cards
from tgbot.chat.screens.screen import Row, Screen, lines, paragraphs
from tgbot.games.table import Closing, HandLeft, Phase, Result, Table
from tgbot.texts import Texts


def round_end(texts: Texts, table: Table) -> Screen:
    result = table.result
    assert result
    text = paragraphs(
        lines(headline(texts, table, result), texts.html(f"ending-{result.ending}")),
        lines(*(_hand(texts, hand) for hand in result.hands)),
        standings(texts, table, result),
        champions(texts, table, result),
    )
    keyboard: list[Row] = []
    if table.phase in (Phase.BETWEEN_ROUNDS, Phase.FINISHED):
        keyboard = [
            buttons.go_on(texts, table),
            buttons.row(texts, table, GameAction.JOIN, GameAction.MORE),
        ]
    elif table.closing is Closing.OVER:
        keyboard = [buttons.go_on(texts, table)]
    return Screen(text, keyboard)


def headline(texts: Texts, table: Table, result: Result) -> Markup:
    winners = [hand.name for hand in result.hands if hand.won]
    key = "result-round-of-match" if table.is_match else "result-round"
    return texts.html(key, round=result.round_number, **_names(winners))


def champions(texts: Texts, table: Table, result: Result) -> Markup | None:
    if table.is_match and result.champions:
        key = "result-walkover" if result.walkover else "result-match"
        return texts.html(key, **_names(result.champions))
    return None


def closed(texts: Texts, table: Table) -> Screen:
    totals = table.totals.items()
    text = paragraphs(
        texts.html(f"closed-{table.closing}", name=table.ended_by),
        _ranking(texts, table, totals, {}) if any(total for _, total in totals) else None,
    )
    return Screen(text, [[buttons.play(texts)]])


def _hand(texts: Texts, hand: HandLeft) -> Markup:
    name = f"{hand.place}. {hand.name}" if hand.place else hand.name
    held = " · ".join(cards.fanned(texts, read_cards(hand.cards)))
    told = texts.html(
        "result-hand" if held else "result-no-cards", name=name, cards=held, points=hand.points
    )
    return told + " " + texts.html("result-stood-in") if hand.stood_in else told


def standings(texts: Texts, table: Table, result: Result) -> Markup:
    gained = {hand.name: hand.score for hand in result.hands} if table.is_match else {}
    return _ranking(texts, table, result.totals, gained)


def _ranking(
    texts: Texts, table: Table, totals: Iterable[tuple[str, int]], gained: dict[str, int]
) -> Markup:
    sign = 1 if table.rules.scoring is Scoring.LOWEST else -1
    ranked = sorted(totals, key=lambda entry: sign * entry[1])
    told = [
        texts.html(
            f"totals-{table.rules.scoring}" if table.is_match else "totals",
            target=table.rules.target,
        )
    ]
    for name, total in ranked:
        rank = 1 + sum(sign * other < sign * total for _, other in ranked)
        line = texts.html("totals-line", rank=rank, name=name, total=total)
        told.append(line + f" ({gained[name]:+})" if gained.get(name) else line)
    return lines(*told)


def _names(names: list[str]) -> dict[str, str | int]:
    return {"names": ", ".join(names), "count": len(names)}
