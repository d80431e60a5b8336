"""What the player to move is told about their choices."""

from markupsafe import Markup

from engine.cards import Cards
from engine.effects import hits_own_player
from engine.legal import cards_left
from engine.rules import CHALLENGE_PENALTY
from engine.view import Choices, View, companions
from tgbot.games.table import Table
from tgbot.phrases import cards
from tgbot.texts import Texts


def on_turn(texts: Texts, seen: View) -> list[Markup]:
    """When no cards are owed."""
    choices = _choices(seen)
    if choices.drawn:
        key = "advice-drawn" if choices.can_pass else "advice-drawn-must"
        return [texts.html(key, card=cards.name(texts, choices.drawn)), *_warnings(texts, seen)]
    return _warnings(texts, seen) if choices.playable else [texts.html("advice-draw")]


def on_awaited_color(texts: Texts, seen: View) -> Markup:
    return texts.html(f"advice-color-{seen.awaiting}")


def draw_label(texts: Texts, seen: View) -> str:
    if seen.choices and seen.owes_color:
        return texts.plain("button-draw-to-color", color=texts.plain(f"color-{seen.color}"))
    return texts.plain(
        "button-take" if seen.choices and seen.owed else "button-draw", count=seen.owed
    )


def on_debt(texts: Texts, seen: View) -> list[Markup]:
    if seen.owes_color and seen.color:
        return [texts.html("advice-color-owed", color=cards.color_name(texts, seen.color))]
    choices, advice = _choices(seen), [texts.html("advice-owed", count=seen.owed)]
    if choices.playable:
        advice.append(texts.html("advice-stack" if choices.can_draw else "advice-must-stack"))
    return advice + _warnings(texts, seen)


def on_challenge(
    texts: Texts, table: Table, seen: View, key: str = "advice-challenge"
) -> list[Markup]:
    if not _choices(seen).can_challenge:
        return []
    stakes = {"win": seen.owed, "lose": seen.owed + CHALLENGE_PENALTY}
    if before := table.color_before:
        key = "advice-challenge-color" if seen.owes_color else key
        stakes["more"] = CHALLENGE_PENALTY
        return [texts.html(key, color=cards.color_name(texts, before), **stakes)]
    return [texts.html("advice-no-bluff", **stakes)]  # it went on a Blank


def on_uno(texts: Texts, seen: View, held_up: Cards = ()) -> list[Markup]:
    """If a play that is on offer would leave one card."""
    choices = _choices(seen)
    starts = [held_up] if held_up else [(card,) for card in choices.playable]
    left = (_may_be_left(seen, start) for start in starts)
    if seen.rules.auto_uno or not any(1 in counts for counts in left):
        return []
    if choices.called_uno:
        return [texts.html("advice-uno-said")]
    return [texts.html("advice-uno" if len(seen.hand) == 2 else "advice-uno-set")]


def _warnings(texts: Texts, seen: View) -> list[Markup]:
    return [
        texts.html("advice-comes-back", card=cards.name(texts, card))
        for card in _choices(seen).playable
        if len(seen.hand) > 1 and hits_own_player(seen.rules, (card,), len(seen.seated))
    ]


def _may_be_left(seen: View, start: Cards) -> range:
    """How many cards the hand can have after a play that begins with these."""
    biggest = (start[0], *companions(seen, start[0]))
    return range(cards_left(seen.hand, biggest), cards_left(seen.hand, start) + 1)


def why_held_back(texts: Texts, seen: View) -> list[Markup]:
    """About cards that look as if they could go."""
    if _choices(seen).drawn:
        return []
    reasons = (
        texts.html(f"refusal-{reason}", level=card.draws, last=seen.top.draws)
        for card, reason in _choices(seen).held_back
    )
    return list(dict.fromkeys(reasons))


def _choices(seen: View) -> Choices:
    assert seen.choices, "it is not this player's turn"
    return seen.choices
