"""The way in to games, for every front end. Each function saves what it changes."""

from engine.options import conflict
from tgbot.games import dealing, lobby, on_timeout, presence, rounds, seating, timers
from tgbot.games.commands import GameCommand
from tgbot.games.game import Game, Happening
from tgbot.games.presets import GameSetup
from tgbot.games.storage import GAMES, put, save
from tgbot.games.table import Closing, Phase, Table
from tgbot.people import preferences
from tgbot.people.actions import Actor, Refusal, Result, Toast, Venue, VenueKind, expect
from tgbot.store import games
from tgbot.store.database import Tx

SOLO_OPPONENTS = 2
MOST_HOSTED = 10  # tables for friends, by one person


def execute(
    tx: Tx, actor: Actor, game_id: int, command: GameCommand, token: int | None = None
) -> Result[Game]:
    """Carry out a command, or raise Refusal. `token` is the one that the actor was shown."""
    return carry_out(tx, actor, GAMES.get(tx, game_id), command, token)


def carry_out(
    tx: Tx, actor: Actor, game: Game | None, command: GameCommand, token: int | None
) -> Result[Game]:
    """As `execute`, for a game that is loaded already. After a Refusal it must not be saved."""
    if not game or game.table.phase is Phase.CLOSED:
        raise Refusal("closed")
    expect(token is None or command.token(game.table) in (None, token))
    host, toast = game.table.host, command.apply(tx, game, actor)
    if game.table.for_friends and game.table.host not in (host, None):
        lobby.follow_host(tx, game)
    save(tx, game)
    return Result(game, toast or Toast())


def open_or_join(tx: Tx, actor: Actor, venue: Venue, setup: GameSetup) -> Result[Game]:
    """A chat or a forum topic has one open table."""
    game = GAMES.open_at(tx, venue.chat_id, venue.thread_id) if venue.chat_id else None
    if game and game.table.phase is not Phase.FINISHED:
        if game.table.phase is Phase.LOBBY and not actor.anonymous and not game.table.is_full:
            toast = seating.Join().apply(tx, game, actor)
        else:
            timers.welcome_back(game, actor.id, tx.now)
            toast = Toast("toast-game-on")
    else:
        if game:
            rounds.close(game, Closing.OVER)
            save(tx, game)
        # Locking their other games could deadlock, as the caller may hold one already.
        taken = [other.table.emblem for other in peek_seated_at(tx, actor.id)]
        game, toast = lobby.new_game(tx, actor, venue, setup, taken), Toast("toast-opened")
        if not actor.anonymous:
            seating.Join().apply(tx, game, actor)
        if venue.kind is VenueKind.PRIVATE:
            for _ in range(SOLO_OPPONENTS + game.table.rules.partners):
                seating.add_computer(game)
    save(tx, game)
    return Result(game, toast)


def peek_seated_at(tx: Tx, user_id: int) -> list[Game]:
    """As `seated_at`, but the games are not locked, and so must not be saved."""
    joined = (GAMES.peek(tx, each) for each in games.joined_by(tx, user_id, only_open=True))
    return [game for game in joined if game and game.table.player(user_id)]


def open_for_friends(tx: Tx, actor: Actor, setup: GameSetup) -> Result[Game]:
    """A lobby that they are hosting already is used again, so a double tap opens only one."""
    theirs = seated_at(tx, actor.id)
    hosted = [game for game in theirs if game.table.for_friends and game.table.is_host(actor.id)]
    if lobbies := [game for game in hosted if game.table.phase is Phase.LOBBY]:
        return Result(lobbies[0], Toast())
    if len(hosted) >= MOST_HOSTED:
        raise Refusal("too-many-tables", most=MOST_HOSTED)
    return Result(open_or_join(tx, actor, Venue(VenueKind.NO_CHAT), setup).state, Toast())


def reopening(tx: Tx, actor: Actor, table: Table, setup: GameSetup) -> GameCommand:
    """The command that reopens the lobby. It needs the rule sets on offer."""
    with preferences.chat(tx, table.venue.chat_id or actor.id) as chat:
        return dealing.ReopenLobby(on_offer=setup.on_offer(chat) | {table.preset: table.base_rules})


def seated_at(tx: Tx, user_id: int) -> list[Game]:
    joined = (GAMES.get(tx, each) for each in sorted(games.joined_by(tx, user_id, only_open=True)))
    return [game for game in joined if game and game.table.player(user_id)]


def deal_at_once(tx: Tx, actor: Actor, venue: Venue, setup: GameSetup) -> Result[Game]:
    """One round against computers, so that the first thing a newcomer does is play."""
    opened = open_or_join(tx, actor, venue, setup)
    game, table, players = opened.state, opened.state.table, len(opened.state.table.present)
    if table.phase is not Phase.LOBBY or players < 2 or conflict(table.rules, players):
        return opened
    table.wants_match = False
    rounds.start_game(game, tx.now)
    save(tx, game)
    return Result(game, Toast("toast-dealt"))


def note_presence(tx: Tx, game: Game, user_id: int) -> None:
    """Anything that a player does in the chat shows that they are there, even if it is refused."""
    was_in_app = game.table.in_app.pop(user_id, None)
    if (player := game.table.player(user_id)) and (player.away or game.table.paused or was_in_app):
        timers.welcome_back(game, user_id, tx.now)
        save(tx, game)


def enter_app(tx: Tx, game_id: int, user_id: int) -> Game | None:
    game = GAMES.get(tx, game_id)
    if game and game.table.player(user_id) and game.table.phase is not Phase.CLOSED:
        presence.arrive(game.table, user_id, tx.now)
        timers.welcome_back(game, user_id, tx.now)
        save(tx, game)
    return game


def stay_in_app(tx: Tx, game_id: int, user_ids: set[int]) -> None:
    if game := GAMES.get(tx, game_id):
        presence.renew(game.table, user_ids, tx.now)
        put(tx, game)


def leave_app(tx: Tx, game_id: int, user_id: int) -> None:
    if (game := GAMES.get(tx, game_id)) and user_id in game.table.in_app:
        presence.look_away(game.table, user_id, tx.now)
        put(tx, game)


def prompted(tx: Tx, game_id: int, prompt_number: int | None) -> None:
    """A front end has shown this prompt, or never will, so the clocks start."""
    game = None if prompt_number is None else GAMES.get(tx, game_id)
    if game and game.table.prompt_number == prompt_number:
        timers.start_after_prompt(game, tx.now)
        put(tx, game)  # Nothing is redrawn, as screens show a stopped clock as if it had started.


def hold_clocks(tx: Tx, game: Game, user_id: int) -> bool:
    """If it is their turn, stop the clocks until they have been prompted again."""
    if held := timers.hold(game, user_id, tx.now):
        save(tx, game)
    return held


def pause(tx: Tx, game: Game) -> None:
    if game.table.phase is Phase.PLAYING and not game.table.paused:
        timers.pause(game, tx.now)
        save(tx, game)


def fire_deadlines(tx: Tx, game_id: int) -> None:
    """The game is checked again, as its player may have moved since the sweep found it."""
    game = GAMES.get(tx, game_id)
    if game and game.due_at is not None and game.due_at <= tx.now:
        on_timeout.fire_due(game, tx.now)
        save(tx, game)


def follow_settings(tx: Tx, chat_id: int) -> None:
    """A person's private chat has the settings of the tables that they host for friends."""
    with preferences.chat(tx, chat_id) as chat:
        hosted = [game for game in seated_at(tx, chat_id) if game.table.for_friends]
        for game in [*GAMES.open_in(tx, chat_id), *hosted]:
            if game.table.settings_chat == chat_id:
                lobby.follow_settings(game, chat, tx.now)
                save(tx, game)


def move_chat(tx: Tx, old_id: int, new_id: int) -> None:
    for game in GAMES.open_in(tx, old_id):
        if newcomer := GAMES.open_at(tx, new_id, game.table.venue.thread_id):
            rounds.close(newcomer, Closing.EMPTY)
            save(tx, newcomer)
        reopen(tx, game, new_id)


def reopen(tx: Tx, game: Game, chat_id: int) -> None:
    venue = game.table.venue
    game.table.venue = Venue(venue.kind, chat_id, venue.thread_id)
    game.note(Happening.REOPENED)
    save(tx, game)
