"""Setting a lobby's switches one by one, and keeping a mix of them under a name."""

from engine import options
from engine.rules import Rules
from tgbot.clock import MINUTE
from tgbot.games import timers
from tgbot.games.game import Game
from tgbot.games.permissions import require_host
from tgbot.games.table import MIX, Phase, Question, Timer
from tgbot.people.actions import Actor, Refusal, Toast
from tgbot.people.names import LONGEST_NAME, tidy
from tgbot.people.preferences import Chat

MOST_MIXES = 6


def require_workable(rules: Rules, players: int | None = None) -> None:
    if clash := options.conflict(rules, players):
        numbered = {f"n{place}": value for place, value in enumerate(clash.values, 1)}
        raise Refusal(clash.code, **numbered)


def set_switch(game: Game, actor: Actor, setting: str, now: int) -> Toast:
    """`setting` is `seven_o=true`, `hand_size=5` or `stacking=same`."""
    require_host(game, actor)
    switch, _, text = setting.partition("=")
    value = int(text) if text.isdecimal() else {"true": True, "false": False}.get(text, text)
    try:
        rules = options.with_options(game.preset_rules, {switch: value})
    except ValueError:
        raise Refusal("old-button") from None
    require_workable(rules)
    if getattr(game.pace.applied_to(rules), switch) != getattr(rules, switch):
        raise Refusal("not-when-relaxed")
    game.preset_rules = rules
    timers.wait_for_players(game, now)
    game.redraw()
    return Toast()


def ask_for_name(game: Game, actor: Actor, now: int, complaint: str = "") -> Toast:
    require_host(game, actor)
    game.ask(Question(about="mix", user_id=actor.id, complaint=complaint), now + 5 * MINUTE)
    return Toast("toast-type-it")


def save_mix(game: Game, actor: Actor, chat: Chat, text: str, now: int) -> None:
    if game.phase is not Phase.LOBBY:
        raise Refusal("old-button")
    require_host(game, actor)
    name = tidy(text)
    if not 0 < len(name) <= LONGEST_NAME:
        ask_for_name(game, actor, now, "mix-name")
    elif name not in chat.mixes and len(chat.mixes) >= MOST_MIXES:
        ask_for_name(game, actor, now, "too-many-mixes")
    else:
        chat.mixes[name] = game.on_offer[MIX + name] = game.preset_rules
        game.preset, game.base_rules = MIX + name, game.preset_rules
        game.stop(Timer.QUESTION)
        game.redraw()


def forget_mix(game: Game, actor: Actor, chat: Chat) -> Toast:
    """The switches stay as they are, so it can be saved again."""
    require_host(game, actor)
    if not game.preset.startswith(MIX):
        raise Refusal("old-button")
    chat.mixes.pop(game.preset.removeprefix(MIX), None)
    game.on_offer.pop(game.preset, None)
    game.preset, game.base_rules = next(iter(game.on_offer.items()))
    game.redraw()
    return Toast("toast-chosen")
