"""The end of a round, and of a table."""

from markupsafe import Markup

from engine.cards import read_cards
from engine.rules import Scoring
from engine.state import Ending
from tgbot.chat.callback_data import GameAction
from tgbot.chat.screens import buttons, cards
from tgbot.chat.screens.game.events import tell_changes, tell_events
from tgbot.chat.screens.screen import Screen, lines, paragraphs
from tgbot.games import recent
from tgbot.games.result import HandLeft, RoundResult
from tgbot.games.table import Closing, Player, Table
from tgbot.texts import Texts


def round_end(texts: Texts, table: Table) -> Screen:
    """A group's message."""
    if not table.after_round:
        keyboard = [buttons.go_on(texts, table)] if table.closing is Closing.OVER else []
        return Screen(in_full(texts, table), keyboard)
    return Screen(
        paragraphs(in_full(texts, table), since(texts, table)),
        [buttons.go_on(texts, table), buttons.row(texts, table, GameAction.JOIN, GameAction.MORE)],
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
    hands = [_hand(texts, table, hand) for hand in result.hands]
    for place, hand in enumerate(result.hands):
        if hand.won and hand.cards and result.sides and result.ending is Ending.OUT:
            hands[place] += " " + texts.html("result-not-counted")
    if left := result.leavers_hand:
        hands.append(_hand(texts, table, left) + " " + texts.html("result-leaver"))
    return paragraphs(
        lines(_headline(texts, table, result), *how),
        lines(texts.html("ending-out"), *hands),
        _standings(texts, table, result),
        champions(texts, table),
    )


def in_short(texts: Texts, table: Table) -> Markup:
    assert table.result
    return paragraphs(
        _headline(texts, table, table.result),
        _standings(texts, table, table.result),
        champions(texts, table),
    )


def since(texts: Texts, table: Table) -> Markup:
    """What has happened since the round ended, and what the table needs to go on."""
    key = "result-needs-four" if table.rules.partners else "result-needs-two"
    return lines(*tell_changes(texts, table), texts.html(key) if table.is_short else None)


def champions(texts: Texts, table: Table) -> Markup | None:
    if (result := table.result) and result.target and result.champions:
        key = "result-walkover" if result.walkover else "result-match"
        return texts.html(key, **_winners(table, result, result.champions))
    return None


def closed(texts: Texts, table: Table) -> Screen:
    why = Closing.ENDED if table.ended_by else table.closing
    scores = None
    if table.result and table.closing is not Closing.OVER and any(table.totals.values()):
        scores = _ranking(
            texts, table, table.result.model_copy(update={"sides": table.sides}), table.totals, {}
        )
    text = paragraphs(texts.html(f"closed-{why}", name=table.ended_by), scores)
    if table.ended_by:  # a button here would come under the finger that ended it
        return Screen(paragraphs(text, texts.html("closed-play-again")))
    return Screen(text, [[buttons.play(texts)]])


def _headline(texts: Texts, table: Table, result: RoundResult) -> Markup:
    winners = [hand.player for hand in result.hands if hand.won]
    key = "result-round-of-match" if result.target else "result-round"
    return texts.html(key, round=result.round_number, **_winners(table, result, winners))


def _winners(table: Table, result: RoundResult, players: list[int]) -> dict[str, str | int]:
    """Partners win together, where any other several winners have tied."""
    names = [table.name_of(player) for player in players]
    if len(players) == 2 and result.sides:
        return {"names": " & ".join(names), "who": "partners"}
    return {"names": ", ".join(names), "who": "one" if len(players) == 1 else "tied"}


def _hand(texts: Texts, table: Table, hand: HandLeft) -> Markup:
    name = (f"{hand.place}. " if hand.place else "") + table.name_of(hand.player)
    held = " · ".join(cards.fanned(texts, read_cards(hand.cards)))
    told = texts.html(
        "result-hand" if held else "result-no-cards", name=name, cards=held, points=hand.points
    )
    return told + " " + texts.html("result-stood-in") if hand.stood_in else told


def _standings(texts: Texts, table: Table, result: RoundResult) -> Markup:
    gained = {hand.player: hand.score for hand in result.hands} if result.target else {}
    return _ranking(texts, table, result, result.totals, gained)


def _ranking(
    texts: Texts, table: Table, result: RoundResult, totals: dict[int, int], gained: dict[int, int]
) -> Markup:
    """Partners who have one total share a line."""
    sign = 1 if result.scoring is Scoring.LOWEST else -1
    entries: dict[tuple[int, ...], list[int]] = {}
    for player, total in sorted(totals.items(), key=lambda entry: sign * entry[1]):
        side = next((side for side in result.sides if player in side), [player])
        entries.setdefault((total, *side), []).append(player)
    heading = f"totals-{result.scoring}" if result.target else "totals"
    told = [texts.html(heading, target=result.target)]
    for (total, *_), players in entries.items():
        rank = 1 + sum(sign * other < sign * total for other, *_ in entries)
        names = " & ".join(map(table.name_of, players))
        line = texts.html("totals-line", rank=rank, name=names, total=total)
        told.append(line + f" ({gained[players[0]]:+})" if gained.get(players[0]) else line)
    return lines(*told)
