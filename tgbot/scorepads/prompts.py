"""Prompts, and what is typed in answer to them."""

from typing import assert_never

from tgbot.people.actions import Refusal
from tgbot.scorepads import players, round_entry, setup, timer
from tgbot.scorepads.edit import PadEdit
from tgbot.scorepads.model import Prompt, PromptKind, ScorePad, Stage
from tgbot.scorepads.round_entry import Complaint

_USUAL = {
    Stage.GATHERING: PromptKind.NAMES,
    Stage.DRAW: PromptKind.DRAWS,
    Stage.ROUNDS: PromptKind.ROUND,
    Stage.PREVIEW: PromptKind.ALL_NAMES,
}


def usual_ask(pad: ScorePad) -> PromptKind:
    """What text is, when nothing in particular was asked for."""
    return _USUAL[pad.stage]


def prompt(
    w: PadEdit, ask: PromptKind, about: str = "", complaints: list[str] | None = None
) -> None:
    if ask in (PromptKind.RENAME, PromptKind.START):
        w.seat(about)
    if ask is PromptKind.VALUE:
        players.require_card(w, about)
    if ask is PromptKind.ROUND:
        about = "" if complaints else str(round_entry.whose_default(w) or "")
    w.pad.prompts[w.actor.id] = Prompt(
        ask=ask, about=about, name=w.name, serial=w.pad.revision, complaints=complaints or []
    )


def start_timer(w: PadEdit, text: str) -> None:
    if w.pad.stage is Stage.DRAW:
        setup.skip_draw(w)
    if w.pad.stage is not Stage.ROUNDS:
        raise Refusal("names-first")
    w.require_unfinished()
    if w.pad.new_round.has_ending:
        raise Refusal("finish-round-first")
    timer.start(w.pad, timer.read_length(text), w.now)


def answer(w: PadEdit, ask: PromptKind, about: str, text: str) -> list[Complaint]:
    match ask:
        case PromptKind.ROUND:
            asked = next((seat for seat in w.pad.missing() if str(seat) == about), None)
            return round_entry.type_round(w, text, asked or round_entry.whose_default(w))
        case PromptKind.NAMES:
            setup.add_players(w, text)
        case PromptKind.DRAWS:
            setup.type_draws(w, text)
        case PromptKind.RENAME:
            players.rename(w, w.seat(about), text)
        case PromptKind.ALL_NAMES:
            w.require_stage(Stage.PREVIEW)
            players.rename_all(w, text)
        case PromptKind.START:
            players.set_start(w, w.seat(about), text)
        case PromptKind.TARGET:
            players.set_target(w, text)
        case PromptKind.VALUE:
            players.set_value(w, about, text)
        case PromptKind.TIMER:
            start_timer(w, text)
        case _:
            assert_never(ask)
    return []
