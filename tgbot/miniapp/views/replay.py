"""A finished round, move by move and with every hand open, and the list of such rounds."""

from datetime import datetime

from engine.state import Ending
from tgbot.app_links import Place
from tgbot.clock import SECOND
from tgbot.games.replays import PastRound, Replay, Step
from tgbot.miniapp.messages import Json
from tgbot.miniapp.views.controls import leads_to
from tgbot.miniapp.views.words import as_text
from tgbot.phrases import cards
from tgbot.phrases.events import tell_by_names
from tgbot.texts import Texts


def view(texts: Texts, past: PastRound, replay: Replay, deals: list[int]) -> Json:
    rules, names = replay.steps[0].seen.rules, [seat.name for seat in past.seats]
    pairs = zip([None, *replay.steps], replay.steps, strict=False)
    steps = [_step(texts, names, before, step) for before, step in pairs]
    steps[0]["text"].insert(0, texts.plain("replay-deals", name=names[replay.dealer]))
    outcome = replay.steps[-1].seen.outcome
    if outcome and outcome.ending is not Ending.OUT:
        steps[-1]["text"].append(as_text(texts.html(f"ending-{outcome.ending}")))
    steps[-1]["text"].append(f"🏆 {_who_won(texts, past)}")
    earlier = max((deal for deal in deals if deal < past.deal), default=0)
    later = min((deal for deal in deals if deal > past.deal), default=0)
    return {
        "title": texts.plain("replay-title"),
        "subtitle": _where_and_when(texts, past),
        "deal": past.deal,
        "sides": [rules.colors(), rules.colors(flipped=bool(rules.box.other_side))],
        "seats": [{"player": each.player_id, "name": each.name} for each in past.seats],
        "steps": steps,
        "others": [
            to_replay(texts, texts.plain(f"replay-{which}"), past.game_id, deal=deal)
            for which, deal in (("earlier", earlier), ("later", later))
            if deal
        ],
    }


def to_replay(texts: Texts, label: str, table_id: int, **choices: int) -> Json:
    assert texts.links
    return leads_to(label, texts.links.key(table_id, Place.REPLAY), **choices)


def listed(texts: Texts, past: PastRound) -> Json:
    won = _who_won(texts, past)
    return {
        "name": won,
        "about": [_where_and_when(texts, past), ", ".join(seat.name for seat in past.seats)],
        "action": to_replay(texts, won, past.game_id, deal=past.deal),
    }


def _step(texts: Texts, names: list[str], before: Step | None, step: Step) -> Json:
    seen = step.seen
    return {
        "text": [as_text(told) for told in tell_by_names(texts, names, step.events)],
        # Only the hands that have changed, by seat.
        "hands": {
            seat: [card.code for card in hand]
            for seat, hand in enumerate(step.hands)
            if not before or hand != before.hands[seat]
        },
        "top": seen.top.code,
        "topName": texts.plain("app-top", card=cards.spoken(texts, seen.top)),
        "color": seen.color,
        "number": seen.number,
        "owed": seen.owed,
        "turn": seen.turn,
        "direction": seen.direction,
        "flipped": seen.flipped,
        "gone": [seat for seat in range(len(names)) if seat not in seen.seated + seen.places],
    }


def _who_won(texts: Texts, past: PastRound) -> str:
    winners = ", ".join(seat.name for seat in past.seats if seat.won)
    return texts.plain("stats-replay-won", names=winners)


def _where_and_when(texts: Texts, past: PastRound) -> str:
    elsewhere = "table-group" if past.chat_id < 0 else "stats-computers"
    where = past.title or texts.plain(elsewhere if past.chat_id else "stats-friends")
    return f"{where} · {datetime.fromtimestamp(past.ended_at / SECOND, past.zone):%Y-%m-%d %H:%M}"
