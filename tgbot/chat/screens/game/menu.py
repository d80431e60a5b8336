"""The panel's pages behind "More…"."""

from markupsafe import Markup

from tgbot.chat.callback_data import GameAction
from tgbot.chat.display.game import Page, Panel, Place
from tgbot.chat.screens import buttons
from tgbot.chat.screens.game import setup
from tgbot.chat.screens.screen import Button, Row, fitted_rows, lines, ticked
from tgbot.games.table import Phase, Table
from tgbot.texts import Texts


def page(texts: Texts, table: Table, user_id: int, own: Panel) -> tuple[Markup, list[Row]]:
    match own.page:
        case Page.LEAVE | Page.END:
            risky = buttons.row(texts, table, GameAction(own.page))
            return texts.html(f"ask-{own.page}"), [buttons.confirm(texts, table, Page.MENU, *risky)]
        case Page.REMOVE:
            return _remove(texts, table, user_id, own.ticked)
        case other if other in setup.PAGES and table.phase is Phase.LOBBY:
            return setup.page(texts, table, own)
        case _:
            return _menu(texts, table, user_id, own)


def _remove(texts: Texts, table: Table, user_id: int, chosen: str) -> tuple[Markup, list[Row]]:
    """A name is first ticked and then confirmed, and nothing moves in between."""
    others = {str(player.id): player for player in table.present if player.user_id != user_id}
    names = [buttons.tick(table, ticked(p.name, key == chosen), key) for key, p in others.items()]
    barred, answers = [], []
    for barred_id, name in table.barred.items():
        key = f"in-{barred_id}"
        label = ticked(texts.plain("button-let-in", name=name), key == chosen)
        barred.append([buttons.tick(table, label, key)])
        if key == chosen:
            yes = texts.plain("button-confirm")
            answers.append(buttons.tap(table, GameAction.LET_BACK_IN, yes, str(barred_id)))
    if chosen in others:
        answers.append(buttons.tap(table, GameAction.REMOVE, texts.plain("button-remove"), chosen))
    last_row = buttons.confirm(texts, table, Page.MENU, *answers)
    return texts.html("ask-remove"), [*fitted_rows(names), *barred, last_row]


def _menu(texts: Texts, table: Table, user_id: int, own: Panel) -> tuple[Markup, list[Row]]:
    scores = " · ".join(f"{player.name} {player.total}" for player in table.present)
    scored = table.is_match and table.phase is not Phase.LOBBY
    text = lines(
        texts.html("menu", host=table.host_name or "—"),
        texts.html("menu-scores", scores=scores) if scored else None,
    )
    questions = [
        buttons.to_page(texts, table, f"button-ask-{each}", each)
        for each in _questions(table, user_id)
    ]
    harmless = _harmless(texts, table, user_id, own)
    spare = len(harmless) - len(questions)
    # Each question stands on the left of its row: see `buttons.confirm`.
    pairs = map(list, zip(questions, harmless[spare:], strict=True))
    return text, [*fitted_rows(harmless[:spare]), *pairs]


def _questions(table: Table, user_id: int) -> list[Page]:
    if table.solo:
        return [Page.END]
    may_manage = table.in_group or table.is_host(user_id)  # anyone in a group may be an admin
    return [Page.LEAVE] * bool(table.player(user_id)) + [Page.REMOVE, Page.END] * may_manage


def _harmless(texts: Texts, table: Table, user_id: int, own: Panel) -> list[Button]:
    if not table.player(user_id):
        return buttons.row(texts, table, GameAction.JOIN, GameAction.RULES)
    offered = buttons.invite(texts, table) + buttons.row(texts, table, GameAction.RULES)
    if table.for_friends and table.phase is Phase.PLAYING:
        offered += buttons.row(texts, table, GameAction.NUDGE)
    if table.in_group:
        elsewhere = GameAction.PRIVATE if own.place is Place.GROUP else GameAction.GROUP
        offered += buttons.row(texts, table, elsewhere)
    elif table.for_friends and table.is_host(user_id):
        label = texts.plain("button-close-link" if table.link_open else "button-open-link")
        offered.append(buttons.tap(table, GameAction.LINK, label, str(int(not table.link_open))))
    return [*offered, buttons.to_page(texts, table, "button-back", Page.HAND)]
