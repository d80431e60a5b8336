"""The transactions that a page asks for. They use the same commands as the chat's buttons."""

from pydantic import ValidationError

from tgbot.games import dealing, house_rules, lobby, presence, seating, service, turns
from tgbot.games.commands import GameCommand, TurnCommand
from tgbot.games.game import Game
from tgbot.games.presets import GameSetup
from tgbot.games.storage import GAMES
from tgbot.games.table import Table
from tgbot.miniapp import people
from tgbot.miniapp.launch import User
from tgbot.miniapp.messages import Act
from tgbot.people.actions import Actor, Refusal, Result, Venue, VenueKind
from tgbot.store.database import Tx

_MOST_RECEIPTS = 10  # for each player

_IN_PLAY: dict[str, type[GameCommand]] = {
    "move": turns.MakeMove,
    "check": turns.CheckCards,
    "jump": turns.JumpIn,
    "uno": turns.SayUno,
    "nudge": turns.Nudge,
}
COMMANDS: dict[str, type[GameCommand]] = {
    **_IN_PLAY,
    "join": seating.Join,
    "leave": seating.Leave,
    "remove": seating.Remove,
    "link": seating.SetLink,
    "fill-seat": seating.FillSeat,
    "end": seating.End,
    "keep": seating.DropQuestion,
    "preset": lobby.ChoosePreset,
    "pace": lobby.ChoosePace,
    "length": lobby.ChooseLength,
    "partner": lobby.ChoosePartner,
    "add-computer": lobby.AddComputer,
    "drop-computer": lobby.DropComputer,
    "level": lobby.ChooseLevel,
    "switch": house_rules.SetSwitch,
    "save-mix": house_rules.SaveMix,
    "replace-mix": house_rules.ReplaceMix,
    "forget-mix": house_rules.ForgetMix,
    "start": dealing.Start,
    "next": dealing.PlayOn,
    "without": dealing.PlayWithout,
}


def at_table(
    tx: Tx, user: User, actor: Actor, table_id: int, act: Act, setup: GameSetup, looking: set[int]
) -> Result[Game] | None:
    """None if it has been done already. Raises Refusal or NeedsAdminCheck."""
    if not (game := GAMES.get(tx, table_id)):
        raise Refusal("closed")
    if any(act.id in kept for kept in game.receipts.values()):
        return None
    _keep_receipt(game, actor, act.id)
    table, command = game.table, _command(tx, actor, game.table, act, setup)
    if table.player(actor.id):
        presence.arrive(table, actor.id, tx.now)
    # The game is about to be saved anyway, so the others' leases need no write of their own.
    presence.renew(table, filter(table.player, looking), tx.now)
    token = act.turn if isinstance(command, TurnCommand) else act.deal
    result = service.carry_out(tx, actor, game, command, token)
    if act.command not in _IN_PLAY:
        people.remember(tx, user, table.venue.chat_id)
    return result


def _keep_receipt(game: Game, actor: Actor, receipt: str) -> None:
    """Each player has their own, so that nobody else's commands can push them out."""
    player, owners = game.table.player(actor.id), {0, *(each.id for each in game.table.present)}
    kept = {owner: receipts for owner, receipts in game.receipts.items() if owner in owners}
    owner = player.id if player else 0
    game.receipts = kept | {owner: [*kept.get(owner, []), receipt][-_MOST_RECEIPTS:]}


def _command(tx: Tx, actor: Actor, table: Table, act: Act, setup: GameSetup) -> GameCommand:
    if act.command == "new-rules":
        return service.reopening(tx, actor, table, setup)
    if act.command == "let-in":  # a page is never told anyone else's user id
        for place, (user_id, name) in enumerate(table.barred.items()):
            if act.fields == {"place": place, "name": name}:
                return seating.LetBackIn(user_id=user_id)
        raise Refusal("old-button")
    try:
        return COMMANDS[act.command].model_validate(act.fields)
    except (KeyError, ValidationError):
        raise Refusal("not-understood") from None


def new_table(tx: Tx, user: User, actor: Actor, kind: str, setup: GameSetup) -> Table:
    """Each kind goes back to a table that is waiting, so asking twice opens only one."""
    alone = Venue(VenueKind.PRIVATE, actor.id)
    match kind:
        case "solo":
            opened = service.deal_at_once(tx, actor, alone, setup)
        case "solo-lobby":
            opened = service.open_or_join(tx, actor, alone, setup)
        case "friends":
            opened = service.open_for_friends(tx, actor, setup)
        case _:
            raise Refusal("not-understood")
    people.remember(tx, user, opened.state.table.venue.chat_id)
    return opened.state.table
