"""Setting a lobby's switches one by one, and keeping a mix of them under a name."""

from engine import options
from tgbot.clock import MINUTE
from tgbot.games.commands import AskingCommand, GameCommand, is_admin, require_host
from tgbot.games.game import Game
from tgbot.games.lobby import LobbyChoice, choosing, require_workable
from tgbot.games.table import MIX, Phase, Question, Table
from tgbot.people.actions import Actor, Refusal, Toast, expect
from tgbot.people.names import LONGEST_NAME, tidy
from tgbot.people.preferences import Chat
from tgbot.store.database import Tx

MOST_MIXES = 6
_TO_ANSWER = 5 * MINUTE


class SetSwitch(LobbyChoice):
    switch: str
    value: bool | int | str

    def choose(self, game: Game, now: int) -> None:
        table = game.table
        try:
            rules = options.with_options(table.preset_rules, {self.switch: self.value})
        except ValueError:
            raise Refusal("old-button") from None
        require_workable(rules)
        if getattr(table.pace.applied_to(rules), self.switch) != getattr(rules, self.switch):
            raise Refusal("not-when-relaxed")
        table.preset_rules = rules


class AskForMixName(AskingCommand):
    complaint: str = ""  # the reason for which the last name was refused

    def apply(self, tx: Tx, game: Game, actor: Actor) -> Toast:
        expect(game.table.phase is Phase.LOBBY)
        require_host(game.table, actor)
        question = Question(about="mix", in_private=self.in_private, complaint=self.complaint)
        game.table.ask(actor.id, question, tx.now + _TO_ANSWER)
        return Toast("toast-type-it")


class SaveMix(AskingCommand):
    """If other rules have this name, it asks before it replaces them."""

    name: str

    def apply(self, tx: Tx, game: Game, actor: Actor) -> Toast | None:
        table, name = game.table, tidy(self.name)
        with choosing(tx, table, actor) as chat:
            if not 0 < len(name) <= LONGEST_NAME:
                raise Refusal("mix-name")
            name = next((old for old in chat.mixes if old.casefold() == name.casefold()), name)
            if chat.mixes.get(name, table.preset_rules) == table.preset_rules:
                return _save(table, chat, actor, name)
            _require_author(table, chat, actor, name)
            question = Question(about="replace-mix", in_private=self.in_private, mix=name)
            table.ask(actor.id, question, tx.now + _TO_ANSWER)
            return None


class ReplaceMix(GameCommand):
    def apply(self, tx: Tx, game: Game, actor: Actor) -> Toast:
        question = game.table.open_questions.get(actor.id)
        if not (question and question.mix):
            raise Refusal("not-for-you")
        with choosing(tx, game.table, actor) as chat:
            return _save(game.table, chat, actor, question.mix)


class ForgetMix(GameCommand):
    """The switches stay as they are, so the mix can be saved again."""

    def apply(self, tx: Tx, game: Game, actor: Actor) -> Toast:
        table, name = game.table, game.table.preset.removeprefix(MIX)
        with choosing(tx, table, actor) as chat:
            expect(table.preset.startswith(MIX))
            _require_author(table, chat, actor, name)
            chat.mixes.pop(name, None)
            chat.mix_authors.pop(name, None)
            table.on_offer.pop(table.preset, None)
            table.fall_back_on_preset()
        return Toast("toast-mix-forgotten", {"name": name})


def _save(table: Table, chat: Chat, actor: Actor, name: str) -> Toast:
    if name not in chat.mixes:
        if len(chat.mixes) >= MOST_MIXES:
            raise Refusal("too-many-mixes")
        chat.mix_authors[name] = actor.id
    chat.mixes[name] = table.on_offer[MIX + name] = table.preset_rules
    table.preset, table.base_rules = MIX + name, table.preset_rules
    table.questions.pop(actor.id, None)
    return Toast("toast-mix-saved", {"name": name})


def _require_author(table: Table, chat: Chat, actor: Actor, name: str) -> None:
    if chat.mix_authors.get(name, actor.id) != actor.id and not is_admin(table, actor):
        raise Refusal("not-your-mix")
