"""Which messages a pad wants in its chat, as it stands."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tgbot.chat.outgoing.messages import MessageSpec
from tgbot.chat.screens.scorepad import files, menu, notices, sheet
from tgbot.chat.screens.screen import Screen
from tgbot.scorepads.model import ScorePad, Stage
from tgbot.store.slot import Address, Urgency
from tgbot.texts import Texts


def wanted_by(pad: ScorePad) -> dict[str, MessageSpec]:
    def message(draw: Callable[[Texts, ScorePad, int], Screen], revision: int = 0) -> MessageSpec:
        address = Address(pad.chat_id, pad.thread_id)
        return MessageSpec(
            address, revision, Urgency.TAPPED, lambda texts, now: draw(texts, pad, now)
        )

    wanted = {
        f"file:{kind}": replace(message(partial(files.file, kind)), on_request=True)
        for kind in files.KINDS
    }
    last = not pad.in_view
    if pad.stage is Stage.ROUNDS and not pad.deleted and pad.table.winners:
        chart = message(partial(files.file, files.CHART))
        wanted[f"chart:{_scoring_changes(pad)}"] = replace(chart, last=last)
    if pad.in_view or pad.deleted or pad.sheet.rounds:
        main = message(sheet.main, pad.revision)
        wanted[f"sheet:{pad.posting}"] = replace(
            main, urgency=Urgency.NOTICE, last=last, replaces="sheet:"
        )
    if last:
        return wanted

    if pad.menu:
        wanted[f"menu:{pad.menu_posting}"] = message(menu.page, pad.revision)
    if pad.rang:
        wanted[f"alarm:{pad.rang}"] = message(notices.alarm)
    waiting = pad.new_round.reminded and pad.entering and not pad.correction
    if waiting and notices.holding_up(pad):
        wanted["reminder"] = message(notices.reminder, pad.revision)
    for user_id, prompt in pad.prompts.items():
        wanted[prompt_name(user_id, prompt.serial)] = message(partial(notices.prompt, user_id))
    return wanted


def prompt_name(user_id: int, serial: int) -> str:
    return f"prompt:{user_id}:{serial}"


def _scoring_changes(pad: ScorePad) -> int:
    return sum(change.what not in ("claimed", "unclaimed", "dealer") for change in pad.changes)
