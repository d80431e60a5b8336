"""Prompts, and what is typed in answer to them."""

from typing import assert_never

from tgbot.answers import Refusal
from tgbot.scoring import entering, start, timer, upkeep
from tgbot.scoring.entering import Complaint
from tgbot.scoring.pad import Ask, Pad, Prompt, Stage
from tgbot.scoring.writer import Writer

_USUAL = {
    Stage.GATHERING: Ask.NAMES,
    Stage.DRAW: Ask.DRAWS,
    Stage.ROUNDS: Ask.ROUND,
    Stage.PREVIEW: Ask.ALL_NAMES,
}


def usual_ask(pad: Pad) -> Ask:
    """What text is, when nothing in particular was asked for."""
    return _USUAL[pad.stage]


def prompt(w: Writer, ask: Ask, about: str = "", complaints: list[str] | None = None) -> None:
    if ask in (Ask.RENAME, Ask.START):
        w.seat(about)
    if ask is Ask.VALUE:
        upkeep.require_card(w, about)
    if ask is Ask.ROUND:
        about = "" if complaints else str(entering.whose_default(w) or "")
    w.pad.prompts[w.actor.id] = Prompt(
        ask=ask, about=about, name=w.name, serial=w.pad.revision, complaints=complaints or []
    )


def start_timer(w: Writer, text: str) -> None:
    if w.pad.stage is Stage.DRAW:
        start.skip_draw(w)
    if w.pad.stage is not Stage.ROUNDS:
        raise Refusal("names-first")
    w.require_unfinished()
    if w.pad.new_round.has_ending:
        raise Refusal("finish-round-first")
    timer.start(w.pad, timer.read_length(text), w.now)


def answer(w: Writer, ask: Ask, about: str, text: str) -> list[Complaint]:
    match ask:
        case Ask.ROUND:
            asked = next((seat for seat in w.pad.missing() if str(seat) == about), None)
            return entering.type_round(w, text, asked or entering.whose_default(w))
        case Ask.NAMES:
            start.add_players(w, text)
        case Ask.DRAWS:
            start.type_draws(w, text)
        case Ask.RENAME:
            upkeep.rename(w, w.seat(about), text)
        case Ask.ALL_NAMES:
            w.require_stage(Stage.PREVIEW)
            upkeep.rename_all(w, text)
        case Ask.START:
            upkeep.set_start(w, w.seat(about), text)
        case Ask.TARGET:
            upkeep.set_target(w, text)
        case Ask.VALUE:
            upkeep.set_value(w, about, text)
        case Ask.TIMER:
            start_timer(w, text)
        case _:
            assert_never(ask)
    return []
