"""The panel's pages behind "More…"."""

from markupsafe import Markup

from tgbot.screens import buttons, house_rules
from tgbot.screens.screen import Row, in_rows, lines
from tgbot.table.table import Page, Panel, Phase, Place, Table
from tgbot.taps import Verb
from tgbot.words import Words


def page(words: Words, table: Table, user_id: int, own: Panel) -> tuple[Markup, list[Row]]:
    back = [buttons.to_page(words, table, "button-back", Page.MENU)]
    match own.page:
        case Page.LEAVE:
            return words.html("ask-leave"), [buttons.row(words, table, Verb.LEAVE) + back]
        case Page.END:
            return words.html("ask-end"), [buttons.row(words, table, Verb.END) + back]
        case Page.REMOVE:
            others = [player for player in table.present if player.id != user_id]
            names = [buttons.tap(table, Verb.REMOVE, other.name, str(other.id)) for other in others]
            return words.html("ask-remove"), [*in_rows(names, 2), back]
        case Page.HOUSE_RULES if table.phase is Phase.LOBBY:
            return house_rules.overview(words, table)
        case section if section in house_rules.PAGES and table.phase is Phase.LOBBY:
            return house_rules.section(words, table, section)
        case _:
            return _menu(words, table, user_id, own)


def _menu(words: Words, table: Table, user_id: int, own: Panel) -> tuple[Markup, list[Row]]:
    scores = " · ".join(f"{player.name} {player.total}" for player in table.present)
    text = lines(
        words.html("menu", host=table.host_name or "—"),
        words.html("menu-scores", scores=scores) if table.is_match and table.deals else None,
    )
    manage = [
        buttons.to_page(words, table, "button-ask-remove", Page.REMOVE),
        buttons.to_page(words, table, "button-ask-end", Page.END),
    ]
    if not table.player(user_id):
        return text, [buttons.row(words, table, Verb.JOIN, Verb.RULES), manage]
    elsewhere = Verb.PRIVATE if own.place is Place.GROUP else Verb.GROUP
    return text, [
        buttons.row(words, table, Verb.RULES, elsewhere),
        manage,
        [
            buttons.to_page(words, table, "button-ask-leave", Page.LEAVE),
            buttons.to_page(words, table, "button-back", Page.HAND),
        ],
    ]
