"""The panel's pages behind "More…"."""

from markupsafe import Markup

from tgbot.chat.callback_data import GameAction
from tgbot.chat.display.game import Page, Panel, Place
from tgbot.chat.screens import buttons
from tgbot.chat.screens.game import house_rules
from tgbot.chat.screens.screen import Row, in_rows, lines
from tgbot.games.table import Phase, Table
from tgbot.texts import Texts


def page(texts: Texts, table: Table, user_id: int, own: Panel) -> tuple[Markup, list[Row]]:
    back = [buttons.to_page(texts, table, "button-back", Page.MENU)]
    match own.page:
        case Page.LEAVE:
            return texts.html("ask-leave"), [buttons.row(texts, table, GameAction.LEAVE) + back]
        case Page.END:
            return texts.html("ask-end"), [buttons.row(texts, table, GameAction.END) + back]
        case Page.REMOVE:
            others = [player for player in table.present if player.user_id != user_id]
            names = [
                buttons.tap(table, GameAction.REMOVE, other.name, str(other.id)) for other in others
            ]
            return texts.html("ask-remove"), [*in_rows(names, 2), back]
        case Page.HOUSE_RULES if table.phase is Phase.LOBBY:
            return house_rules.overview(texts, table)
        case section if section in house_rules.PAGES and table.phase is Phase.LOBBY:
            return house_rules.section(texts, table, section)
        case _:
            return _menu(texts, table, user_id, own)


def _menu(texts: Texts, table: Table, user_id: int, own: Panel) -> tuple[Markup, list[Row]]:
    scores = " · ".join(f"{player.name} {player.total}" for player in table.present)
    text = lines(
        texts.html("menu", host=table.host_name or "—"),
        texts.html("menu-scores", scores=scores) if table.is_match and table.deal_count else None,
    )
    manage = [
        buttons.to_page(texts, table, "button-ask-remove", Page.REMOVE),
        buttons.to_page(texts, table, "button-ask-end", Page.END),
    ]
    if not table.player(user_id):
        return text, [buttons.row(texts, table, GameAction.JOIN, GameAction.RULES), manage]
    elsewhere = GameAction.PRIVATE if own.place is Place.GROUP else GameAction.GROUP
    leave = buttons.to_page(texts, table, "button-ask-leave", Page.LEAVE)
    back = buttons.to_page(texts, table, "button-back", Page.HAND)
    return text, [buttons.row(texts, table, GameAction.RULES, elsewhere), manage, [leave, back]]
