"""A viewer's own part of a round: their cards, and every move that they may make."""

from markupsafe import Markup

from engine.cards import Card, in_order, without, write_cards
from engine.moves import Challenge, Draw, Move, NameColor, Pass, Play
from engine.notation import write_action
from engine.view import View, companions, plays_of
from tgbot.games.table import SEAT_LETTERS, Notice, Player, Table, Timer
from tgbot.miniapp.messages import Json
from tgbot.miniapp.views.controls import button, chat_button, join, primary
from tgbot.miniapp.views.words import as_text
from tgbot.phrases import advice
from tgbot.texts import Texts


def view(texts: Texts, table: Table, seen: View, user_id: int) -> Json:
    player, free = table.player(user_id), not (table.racing or table.paused)
    choices = seen.choices if free else None
    playable = choices.playable if choices else (seen.jump,) if seen.jump and free else ()
    return {
        "seat": seen.seat,
        "cards": [card.code for card in in_order(seen.hand)],
        "backs": [[card.code for card in backs] for backs in seen.backs],
        "pileBack": seen.pile_back and seen.pile_back.code,
        "yourTurn": bool(choices),
        "hurry": table.notice if choices and table.notice is not Notice.YOUR_TURN else None,
        "status": _status(texts, table, seen, player),
        "alert": bool(playable and not choices) or _may_race(table, seen),
        "advice": " ".join(map(as_text, _advice(texts, table, seen))),
        "plays": {card.code: _plays(texts, table, seen, card) for card in playable},
        "colors": _colors(texts, seen) if choices and choices.name_color else [],
        "buttons": _buttons(texts, table, seen, user_id),
    }


def _status(texts: Texts, table: Table, seen: View, player: Player | None) -> str:
    assert seen.turn is not None
    if table.paused:
        return texts.plain("app-state-paused")
    if table.racing and seen.exposed is not None:
        others = "app-catch" if _may_race(table, seen) else "panel-race"
        key = "panel-say-uno" if seen.exposed == seen.seat else others
        return as_text(texts.html(key, name=table.at(seen.exposed).name))
    if seen.seat in seen.knocked_out:
        return as_text(texts.html("panel-knocked-out", count=seen.rules.box.mercy))
    if player and player.away:
        return texts.plain("app-away")
    if seen.choices and table.notice is Notice.NUDGE:
        return texts.plain("panel-nudged", by=table.name_of(table.nudged_by))
    if seen.choices:
        return texts.plain("app-state-your-turn")
    if seen.jump:
        return texts.plain("app-may-jump")
    whose = texts.plain("panel-their-turn", name=table.at(seen.turn).name)
    if seen.seat is None:
        return f"{whose} · {texts.plain('app-next-deal' if player else 'app-watching')}"
    return whose


def _advice(texts: Texts, table: Table, seen: View) -> list[Markup]:
    if seen.seat in seen.knocked_out:
        return [texts.html("advice-knocked-out", points=seen.rules.box.knockout)]
    if not seen.choices or table.racing or table.paused:
        return []
    if seen.choices.name_color:
        return [advice.on_awaited_color(texts, seen)]
    if seen.in_debt:
        # There is little room, and the table itself shows what is owed.
        told = advice.on_challenge(texts, table, seen, "app-advice-challenge")
        told = told or advice.on_debt(texts, seen)
    else:
        told = advice.on_turn(texts, seen)
    return told + advice.on_uno(texts, seen)


def _plays(texts: Texts, table: Table, seen: View, card: Card) -> Json:
    """`ways[n]` lists what may be named when this card goes down with n of the `others`."""
    rest = companions(seen, card)
    others = [held for held in without(seen.hand, [card]) if rest and held.face == card.face]
    sets = [(card, *rest[:more]) for more in range(len(rest) + 1)]
    return {
        "command": "move" if seen.choices else "jump",
        "others": [held.code for held in in_order(others)],
        "ways": [[_way(texts, table, seen, p) for p in plays_of(seen, each)] for each in sets],
    }


def _way(texts: Texts, table: Table, seen: View, play: Play) -> Json:
    """`naming` follows the cards in the move's notation, and `answers` lead to it one by one."""
    naming = write_action(play, SEAT_LETTERS).removeprefix(f"play {write_cards(play.cards)}")
    answers: list[Json] = []
    if play.color:
        label = texts.plain(f"color-{play.color}")
        answers.append({"kind": "color", "label": label, "color": play.color})
    if play.number is not None:
        answers.append({"kind": "number", "label": str(play.number)})
    if play.target is not None:
        held = texts.plain("cards-held", count=seen.counts[play.target])
        answers.append({"kind": "player", "label": f"{table.at(play.target).name} · {held}"})
    return {"naming": naming, "answers": answers}


def _colors(texts: Texts, seen: View) -> list[Json]:
    assert seen.seat is not None
    return [
        _move(texts.plain(f"color-{color}"), NameColor(seen.seat, color)) | {"color": color}
        for color in seen.colors
    ]


def _buttons(texts: Texts, table: Table, seen: View, user_id: int) -> Json:
    """Each has a place of its own, so that none appears under the finger that tapped another."""
    if not (player := table.player(user_id)):
        return {"middle": next(iter(join(texts, table, user_id)), None)}
    shown: Json = {}
    if (seat := seen.seat) is not None and seat in seen.seated:
        choices = None if table.racing or table.paused else seen.choices
        draw = _move(advice.draw_label(texts, seen), Draw(seat)) | {
            "off": not (choices and choices.can_draw)
        }
        shown["left"] = (
            primary(draw) if choices and choices.can_draw and not choices.playable else draw
        )
        if choices and choices.can_pass:
            shown["middle"] = _move(texts.plain("button-pass"), Pass(seat))
        elif choices and choices.can_challenge:
            shown["middle"] = _move(texts.plain("button-challenge"), Challenge(seat))
        if not seen.rules.auto_uno:
            shown["right"] = chat_button(texts, "uno") | {"style": _uno_style(texts, table, seen)}
    if table.paused or player.away:
        shown["middle"] = primary({"label": texts.plain("button-back-again"), "back": True})
    elif table.awaits_move and not seen.choices and not table.nudged_by:
        shown["middle"] = chat_button(texts, "nudge") | {"style": "late"}
    return shown


def _may_race(table: Table, seen: View) -> bool:
    """Whether UNO! would now save this player, or catch someone."""
    if seen.exposed is None or seen.seat not in seen.seated or seen.exposed == seen.partner:
        return False
    too_soon = Timer.RACE_SHOWN in table.timers or Timer.HEAD_START in table.timers
    return seen.exposed == seen.seat or not too_soon


def _uno_style(texts: Texts, table: Table, seen: View) -> str:
    if _may_race(table, seen):
        return "uno-now"
    if seen.choices and not table.racing and advice.on_uno(texts, seen):
        return "uno-said" if seen.choices.called_uno else "uno-now"
    return "uno"


def _move(label: str, move: Move) -> Json:
    return button(label, "move", move=write_action(move, SEAT_LETTERS))
