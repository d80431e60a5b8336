"""The end of a round, and of a table."""

from collections.abc import Iterable

from markupsafe import Markup

from engine.cards import read_cards
from engine.rules import Scoring
from tgbot.screens import buttons, cards
from tgbot.screens.screen import Row, Screen, lines, paragraphs
from tgbot.table.table import Closing, HandLeft, Phase, Result, Table
from tgbot.taps import Verb
from tgbot.words import Words


def round_end(words: Words, table: Table) -> Screen:
    result = table.result
    assert result
    text = paragraphs(
        lines(headline(words, table, result), words.html(f"ending-{result.ending}")),
        lines(*(_hand(words, hand) for hand in result.hands)),
        standings(words, table, result),
        champions(words, table, result),
    )
    keyboard: list[Row] = []
    if table.phase in (Phase.BETWEEN_ROUNDS, Phase.FINISHED):
        keyboard = [buttons.go_on(words, table), buttons.row(words, table, Verb.JOIN, Verb.MORE)]
    elif table.closing is Closing.OVER:
        keyboard = [buttons.go_on(words, table)]
    return Screen(text, keyboard)


def headline(words: Words, table: Table, result: Result) -> Markup:
    winners = [hand.name for hand in result.hands if hand.won]
    key = "result-round-of-match" if table.is_match else "result-round"
    return words.html(key, round=result.round_number, **_names(winners))


def champions(words: Words, table: Table, result: Result) -> Markup | None:
    if table.is_match and result.champions:
        key = "result-walkover" if result.walkover else "result-match"
        return words.html(key, **_names(result.champions))
    return None


def closed(words: Words, table: Table) -> Screen:
    totals = table.totals.items()
    text = paragraphs(
        words.html(f"closed-{table.closing}", name=table.ended_by),
        _ranking(words, table, totals, {}) if any(total for _, total in totals) else None,
    )
    return Screen(text, [[buttons.play(words)]])


def _hand(words: Words, hand: HandLeft) -> Markup:
    name = f"{hand.place}. {hand.name}" if hand.place else hand.name
    held = " · ".join(cards.fanned(words, read_cards(hand.cards)))
    told = words.html(
        "result-hand" if held else "result-no-cards", name=name, cards=held, points=hand.points
    )
    return told + " " + words.html("result-stood-in") if hand.stood_in else told


def standings(words: Words, table: Table, result: Result) -> Markup:
    gained = {hand.name: hand.score for hand in result.hands} if table.is_match else {}
    return _ranking(words, table, result.totals, gained)


def _ranking(
    words: Words, table: Table, totals: Iterable[tuple[str, int]], gained: dict[str, int]
) -> Markup:
    sign = 1 if table.rules.scoring is Scoring.LOWEST else -1
    ranked = sorted(totals, key=lambda entry: sign * entry[1])
    told = [
        words.html(
            f"totals-{table.rules.scoring}" if table.is_match else "totals",
            target=table.rules.target,
        )
    ]
    for name, total in ranked:
        rank = 1 + sum(sign * other < sign * total for _, other in ranked)
        line = words.html("totals-line", rank=rank, name=name, total=total)
        told.append(line + f" ({gained[name]:+})" if gained.get(name) else line)
    return lines(*told)


def _names(names: list[str]) -> dict[str, str | int]:
    return {"names": ", ".join(names), "count": len(names)}
