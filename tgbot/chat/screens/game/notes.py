"""Messages for one person that stay in the chat."""

from tgbot.chat.callback_data import GameAction
from tgbot.chat.display.game import Note, Subject
from tgbot.chat.screens import buttons
from tgbot.chat.screens.game import lobby, result
from tgbot.chat.screens.screen import Row, Screen, lines, mention
from tgbot.games.table import Table
from tgbot.phrases.names import heading
from tgbot.texts import Texts


def note(texts: Texts, table: Table, about: Note) -> Screen:
    if not about.in_private:  # a group is told only of a removal
        name = table.barred.get(about.user_id)
        who = mention(about.user_id, name) if name else None
        return Screen(lines(who, texts.html("note-removed")))
    keyboard: list[Row] = []
    match about.subject:
        case Subject.DEALER_DRAW:
            text = lobby.dealer_draw(texts, table)
        case Subject.RESULT:
            text = result.in_full(texts, table, table.player(about.user_id))
        case Subject.CLOSED:
            text = result.closed(texts, table).text
            again = buttons.against_computer if table.solo else buttons.with_friends
            keyboard = [] if table.in_group or table.ended_by else [[again(texts)]]
        case Subject.MOVED:
            text = texts.html("note-moved")
            keyboard = [[buttons.tap(table, GameAction.PRIVATE, texts.plain("button-show-here"))]]
        case _:
            text = texts.html(f"note-{about.subject}")
            if (
                about.subject in (Subject.ABSENT, Subject.LET_BACK_IN)
                and table.for_friends
                and not table.closing
            ):
                keyboard = [buttons.row(texts, table, GameAction.JOIN)]
    # The panel that follows a draw or a result rings the phone.
    silent = about.subject in (Subject.DEALER_DRAW, Subject.RESULT)
    return Screen(lines(heading(texts, table), text), keyboard, silent=silent)
