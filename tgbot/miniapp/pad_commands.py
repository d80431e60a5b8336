"""The transactions that a sheet's page asks for. They use the same commands as the chat."""

from typing import NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

from scorekeeper import dealer
from scorekeeper.sheet import HandKind
from tgbot.miniapp import people
from tgbot.miniapp.entries import Clash, Entry
from tgbot.miniapp.launch import User
from tgbot.miniapp.messages import Act
from tgbot.people import preferences
from tgbot.people.actions import Actor, Refusal, Venue, VenueKind, expect
from tgbot.scorepads import (
    lifecycle,
    players,
    round_entry,
    rounds,
    service,
    settings,
    setup,
    timer,
    typed_rounds,
    undo,
)
from tgbot.scorepads.edit import PadCommand
from tgbot.scorepads.model import ScorePad
from tgbot.scorepads.storage import PADS
from tgbot.store.database import Tx

Model = TypeVar("Model", bound=BaseModel)

_MOST_RECEIPTS = 30  # for each seat. A phone may send twenty hands before it hears of any

COMMANDS: dict[str, type[PadCommand]] = {
    "add": setup.AddPlayers,
    "count-names": setup.CountNames,
    "sit": setup.SitDown,
    "again": setup.SamePlayersAgain,
    "ready": setup.Ready,
    "open-draw": setup.OpenDraw,
    "draw": setup.DrawForDealer,
    "save": round_entry.SaveRound,
    "clear": round_entry.ClearRound,
    "drop-questions": typed_rounds.DropQuestions,
    "start-timer": timer.StartTimer,
    "stop-timer": timer.StopTimer,
    "undo": undo.Undo,
    "redo": undo.Redo,
    "strike": rounds.DeleteRound,
    "end": rounds.EndGame,
    "go-on": rounds.KeepPlaying,
    "edition": settings.ChooseEdition,
    "method": settings.ChooseMethod,
    "target": settings.SetTarget,
    "value": settings.SetCardValue,
    "claim": players.Claim,
    "unclaim": players.Unclaim,
    "rename": players.Rename,
    "start": players.SetStartingPoints,
    "leave": players.Leave,
    "return": players.ComeBack,
    "up": players.MoveUp,
    "deals": players.DealNow,
    "team": players.SetTeams,
    "rematch": lifecycle.Rematch,
    "delete": lifecycle.Delete,
    "restore": lifecycle.Restore,
    "reopen": lifecycle.Reopen,
}
# A page may send a command long after the tap, and the game may have gone on since.
_FOR_ONE_ROUND = ("start-timer", "stop-timer", "deals", "drop-questions", "delete")


class Outcome(NamedTuple):
    result: service.PadResult | None = None  # None if nothing was saved
    refusal: Refusal | None = None  # to be raised once the transaction has committed


def on_pad(tx: Tx, user: User, actor: Actor, pad_id: int, act: Act) -> Outcome:
    """`act.turn` is the pad's step, and `act.deal` its draft's serial. Raises as the service."""
    if not (pad := PADS.get(tx, pad_id)):
        raise Refusal("no-such-sheet")
    if any(act.id in kept for kept in pad.receipts.values()):
        return Outcome()
    if act.command == "enter":
        outcome = _enter(tx, actor, pad, _parsed(Entry, act), act.id)
    else:
        _keep_receipt(pad, actor, act.id)
        outcome = Outcome(service.carry_out(tx, actor, pad, _command(pad, act), act.turn))
    people.remember(tx, user, pad.chat_id)
    return outcome


def new_pad(tx: Tx, user: User, actor: Actor) -> ScorePad:
    """In their private chat. An unfinished game there is resumed, so asking twice opens one."""
    people.remember(tx, user, user.id)
    return service.keep_score(tx, actor, Venue(VenueKind.PRIVATE, user.id))


def _keep_receipt(pad: ScorePad, actor: Actor, receipt: str) -> None:
    """They are kept by seat, so that they hold no user id and few people can push one out."""
    owners, own = {0, *(seat.id for seat in pad.sheet.seats)}, pad.sheet.seat_of(actor.id)
    kept = {owner: receipts for owner, receipts in pad.receipts.items() if owner in owners}
    owner = own.id if own else 0
    pad.receipts = kept | {owner: [*kept.get(owner, []), receipt][-_MOST_RECEIPTS:]}


def _command(pad: ScorePad, act: Act) -> PadCommand:
    if act.command not in COMMANDS or "member" in act.fields:  # a page knows no user ids
        raise Refusal("not-understood")
    expect(act.command not in _FOR_ONE_ROUND or act.deal == pad.new_round.serial)
    if act.command == "draw" and "seat" in act.fields:  # or it might be taken for the next player's
        expect(dealer.yet_to_draw(pad.sheet)[:1] == [act.fields["seat"]])
    return _parsed(COMMANDS[act.command], act)


def _parsed(model: type[Model], act: Act) -> Model:
    try:
        return model.model_validate(act.fields)
    except ValidationError:
        raise Refusal("not-understood") from None


def _enter(tx: Tx, actor: Actor, pad: ScorePad, entry: Entry, receipt: str) -> Outcome:
    try:
        command = entry.command(pad)
    except Clash as clash:
        # It gets no receipt, or a repeat would be answered as done and the hand be lost.
        return Outcome(service.carry_out(tx, actor, pad, clash.command), clash)
    _keep_receipt(pad, actor, receipt)
    result = service.carry_out(tx, actor, pad, command)
    for kind in {hand.kind for hand in entry.hands.values()} & {HandKind.CARDS, HandKind.TOTAL}:
        with preferences.person(tx, actor.id) as person:
            person.enters_totals = kind is HandKind.TOTAL
    return Outcome(result)
