"""Which messages a game wants in its chats, as it stands.

A slot's name is its identity: a new name is a new message at the bottom of the chat, and a
name that is no longer listed has its message deleted.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tgbot.chat.outgoing.messages import MessageSpec
from tgbot.chat.screens.game import board, lobby, notices, panel, result
from tgbot.chat.screens.screen import Screen
from tgbot.games.game import Game
from tgbot.games.table import Closing, Notice, Page, Phase, Place, Timer
from tgbot.store.slot import Address, Urgency
from tgbot.texts import Texts

Named = Iterator[tuple[str, MessageSpec]]

_SETTLED = -1  # the revision of a message that will not change again


def wanted_by(game: Game) -> dict[str, MessageSpec]:
    group = Address(game.chat_id, game.thread_id)
    wanted = dict(_opening(game, group))
    wanted.update(_result(game, group))
    if game.phase is Phase.PLAYING:
        wanted.update(_round(game, group))
    elif game.deals and game.closing not in (None, Closing.OVER):
        wanted[f"board:{game.posting}"] = MessageSpec(
            group, _SETTLED, Urgency.NOTICE, lambda texts, _: result.closed(texts, game), last=True
        )
    if game.question and Timer.QUESTION in game.timers:
        wanted[f"question:{game.question.about}:{game.question.serial}"] = MessageSpec(
            group, _SETTLED, Urgency.NOTICE, lambda texts, _: notices.question(texts, game)
        )
    wanted.update(_panels(game))
    if carrier := _prompt(game):
        for name in [name for name in wanted if name.startswith(carrier)]:
            wanted[name] = replace(wanted[name], urgency=Urgency.PROMPT, prompt=game.prompts)
    return wanted


def _opening(game: Game, group: Address) -> Named:
    """The lobby, which becomes the record of the dealer draw."""
    gathering = game.phase is Phase.LOBBY
    yield (
        f"opening:{game.opening_posting}",
        MessageSpec(
            group,
            game.revision if gathering else _SETTLED,
            Urgency.REPLY if gathering else Urgency.NOTICE,
            lambda texts, _: lobby.opening(texts, game),
            keep=not gathering,
            last=game.phase is Phase.CLOSED,
        ),
    )


def _result(game: Game, group: Address) -> Named:
    if game.result:
        current = game.phase in (Phase.BETWEEN_ROUNDS, Phase.FINISHED)
        yield (
            f"result:{game.result.posting}",
            MessageSpec(
                group,
                game.revision if current else _SETTLED,
                Urgency.NOTICE if current else Urgency.REPLY,
                lambda texts, _: result.round_end(texts, game),
                keep=not current,
                last=game.phase is Phase.CLOSED,
            ),
        )


def _round(game: Game, group: Address) -> Named:
    seen = game.seen_by(None)
    assert seen
    if not game.solo:  # there, the panel is board enough
        yield (
            f"board:{game.posting}",
            MessageSpec(
                group, game.revision, Urgency.BOARD, lambda w, now: board.board(w, game, seen, now)
            ),
        )
    if game.has(Timer.ROUND) and not game.has(Timer.WARNING) and not game.paused:
        yield (
            f"warning:{game.deals}",
            MessageSpec(
                group, _SETTLED, Urgency.NOTICE, lambda w, now: notices.warning(w, game, now)
            ),
        )
    if game.notice:
        yield (
            f"notice:{game.turn_number}:{game.notice}",
            MessageSpec(
                group,
                _SETTLED,
                Urgency.NOTICE,
                lambda texts, now: notices.to_mover(texts, game, seen, now),
            ),
        )
    if game.notice and (language := game.mover.message_language) and not game.solo:
        yield (
            f"message:{game.turn_number}:{game.notice}",
            MessageSpec(
                Address(game.mover.id),
                _SETTLED,
                Urgency.NOTICE,
                lambda texts, now: notices.in_private(texts, game, seen, now),
                language=language,
            ),
        )


def _panels(game: Game) -> Named:
    mover = game.mover.id if game.phase is Phase.PLAYING and not game.racing else None
    for user_id, own in game.panels.items():
        idle = game.solo and own.page is Page.HAND and game.phase is not Phase.PLAYING
        if own.place is Place.INVITED or idle:
            continue
        watched = game.solo or user_id == mover or own.tapped_at_revision == game.revision
        urgency = Urgency.TAPPED if watched or _may_jump(game, user_id) else Urgency.BACKGROUND
        in_group = own.place is Place.GROUP
        yield (
            f"panel:{user_id}:{own.place}:{own.number}",
            MessageSpec(
                Address(game.chat_id, game.thread_id, user_id) if in_group else Address(user_id),
                game.revision + own.taps,
                urgency,
                partial(_draw_panel, game, user_id),
                message_id=own.number if in_group else None,
                language=own.language,
            ),
        )


def _may_jump(game: Game, user_id: int) -> bool:
    seen = game.seen_by(user_id) if game.rules.jump_in else None
    return bool(seen and seen.jump)


def _draw_panel(game: Game, user_id: int, texts: Texts, now: int) -> Screen:
    return panel.panel(texts, game, game.seen_by(user_id), user_id, game.panels[user_id], now)


def _prompt(game: Game) -> str | None:
    """The name prefix of the message that the clocks are waiting for."""
    if Timer.RACE_SHOWN not in game.timers and Timer.PROMPT not in game.timers:
        return None
    if game.opening_prompt == game.prompts:
        return None
    if game.solo:
        return "panel:"
    if Timer.RACE_SHOWN in game.timers:
        return "board:"
    own = game.panels.get(game.mover.id)
    has_panel = own is not None and own.place is not Place.INVITED
    if game.notice is Notice.YOUR_TURN and not (has_panel and game.holds):
        return "notice:"
    return f"panel:{game.mover.id}:" if has_panel else "board:"
