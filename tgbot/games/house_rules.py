"""Setting a lobby's switches one by one, and keeping a mix of them under a name."""

from engine import options
from tgbot.clock import MINUTE
from tgbot.games.commands import GameCommand, require_host
from tgbot.games.game import Game
from tgbot.games.lobby import LobbyChoice, require_workable
from tgbot.games.table import MIX, Phase, Question, Table, Timer
from tgbot.people.actions import Actor, Refusal, Toast, expect
from tgbot.people.names import LONGEST_NAME, tidy
from tgbot.people.preferences import Chat
from tgbot.store.database import Tx

MOST_MIXES = 6


class SetSwitch(LobbyChoice):
    switch: str
    value: bool | int | str

    def choose(self, table: Table, chat: Chat) -> None:
        try:
            rules = options.with_options(table.preset_rules, {self.switch: self.value})
        except ValueError:
            raise Refusal("old-button") from None
        require_workable(rules)
        if getattr(table.pace.applied_to(rules), self.switch) != getattr(rules, self.switch):
            raise Refusal("not-when-relaxed")
        table.preset_rules = rules


class AskForMixName(GameCommand):
    complaint: str = ""  # the reason for which the last name was refused

    def apply(self, tx: Tx, game: Game, actor: Actor) -> Toast:
        expect(game.table.phase is Phase.LOBBY)
        require_host(game.table, actor)
        question = Question(about="mix", user_id=actor.id, complaint=self.complaint)
        game.table.ask(question, tx.now + 5 * MINUTE)
        return Toast("toast-type-it")


class SaveMix(LobbyChoice):
    name: str

    def choose(self, table: Table, chat: Chat) -> None:
        name = tidy(self.name)
        if not 0 < len(name) <= LONGEST_NAME:
            raise Refusal("mix-name")
        if name not in chat.mixes and len(chat.mixes) >= MOST_MIXES:
            raise Refusal("too-many-mixes")
        chat.mixes[name] = table.on_offer[MIX + name] = table.preset_rules
        table.preset, table.base_rules = MIX + name, table.preset_rules
        table.stop(Timer.QUESTION)


class ForgetMix(LobbyChoice):
    """The switches stay as they are, so the mix can be saved again."""

    def choose(self, table: Table, chat: Chat) -> None:
        expect(table.preset.startswith(MIX))
        chat.mixes.pop(table.preset.removeprefix(MIX), None)
        table.on_offer.pop(table.preset, None)
        table.preset, table.base_rules = next(iter(table.on_offer.items()))
