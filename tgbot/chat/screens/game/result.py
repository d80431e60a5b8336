"""The end of a round, and of a table."""

from markupsafe import Markup

from engine.cards import read_cards
from engine.state import Ending
from tgbot.chat.callback_data import GameAction
from tgbot.chat.screens import buttons
from tgbot.chat.screens.screen import Screen, lines, paragraphs
from tgbot.games import recent
from tgbot.games.result import HandLeft, RoundResult
from tgbot.games.table import Closing, Player, Table
from tgbot.phrases import cards, results
from tgbot.phrases.events import tell_changes, tell_events
from tgbot.texts import Texts


def round_end(texts: Texts, table: Table, has_buttons: bool) -> Screen:
    """A group's message."""
    if not has_buttons:
        keyboard = [buttons.go_on(texts, table)] if table.closing is Closing.OVER else []
        return Screen(in_full(texts, table), keyboard, silent=table.everyone_in_app)
    return Screen(
        paragraphs(in_full(texts, table), since(texts, table)),
        [
            buttons.go_on(texts, table),
            buttons.open_table(texts, table),
            buttons.row(texts, table, GameAction.JOIN, GameAction.MORE),
        ],
    )


def in_full(texts: Texts, table: Table, reader: Player | None = None) -> Markup:
    """One reader is told all that followed their last move, and a group only the last card."""
    result = table.result
    assert result
    events = recent.since_last_card(result.last_events)
    if reader and reader.id in result.seats:
        own = recent.since_move(result.last_events, result.seats.index(reader.id))
        events = max(events, own, key=len)
    how = tell_events(texts, table, events, result.seats)
    if result.ending is not Ending.OUT:
        how.append(texts.html(f"ending-{result.ending}"))
    hands = [
        Markup(" ").join([_hand(texts, table, hand), *remarks])
        for hand, remarks in results.hands(texts, result)
    ]
    return paragraphs(
        lines(results.headline(texts, table, result), *how),
        lines(texts.html("ending-out"), *hands),
        _standings(texts, table, result),
        results.champions(texts, table),
    )


def in_short(texts: Texts, table: Table) -> Markup:
    assert table.result
    return paragraphs(
        results.headline(texts, table, table.result),
        _standings(texts, table, table.result),
        results.champions(texts, table),
    )


def since(texts: Texts, table: Table) -> Markup:
    """What has happened since the round ended, and what the table needs to go on."""
    return lines(*tell_changes(texts, table), results.needs_players(texts, table))


def closed(texts: Texts, table: Table) -> Screen:
    totals = results.when_closed(table)
    scores = _standings(texts, table, totals) if totals else None
    text = paragraphs(results.why_closed(texts, table), scores)
    if table.ended_by:  # a button here would come under the finger that ended it
        return Screen(paragraphs(text, texts.html("closed-play-again")))
    return Screen(text, [[buttons.play(texts)]])


def _hand(texts: Texts, table: Table, hand: HandLeft) -> Markup:
    name = (f"{hand.place}. " if hand.place else "") + table.name_of(hand.player)
    held = " · ".join(cards.fanned(texts, read_cards(hand.cards)))
    if hand.knocked_out:
        return texts.html("result-points", name=name, points=hand.points)
    return texts.html(
        "result-hand" if held else "result-no-cards", name=name, cards=held, points=hand.points
    )


def _standings(texts: Texts, table: Table, result: RoundResult) -> Markup:
    told = [texts.html(results.totals_key(result), target=result.target)]
    for each in results.standings(texts, table, result):
        line = texts.html("totals-line", rank=each.rank, name=each.name, total=each.total)
        told.append(line + f" ({each.gained:+})" if each.gained else line)
    return lines(*told)
