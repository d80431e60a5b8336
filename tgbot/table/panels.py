"""Where each person's panel is, and which page it shows."""

from tgbot.clock import HOUR
from tgbot.table.game import Game
from tgbot.table.table import Page, Panel, Place

MOST_VISITORS = 10
_MAY_HAVE_EXPIRED = HOUR


def open_panel(
    game: Game, user_id: int, place: Place, page: Page, now: int, number: int = 0
) -> None:
    old = game.panels.pop(user_id, None)
    taps = old.taps if old else 0
    game.panels[user_id] = Panel(
        place=place, number=number or taps + 1, opened_at=now, page=page, taps=taps
    )
    touch(game, user_id)
    visitors = [visitor for visitor in game.panels if not game.player(visitor)]
    for visitor in visitors[:-MOST_VISITORS]:
        del game.panels[visitor]


def invite(game: Game, user_id: int, page: Page, now: int) -> None:
    """Note the page to show when the link is followed. A panel that works is kept until then."""
    if user_id in game.panels:
        turn_to(game, user_id, page)
    else:
        open_panel(game, user_id, Place.INVITED, page, now)


def turn_to(game: Game, user_id: int, page: Page) -> None:
    if panel := game.panels.get(user_id):
        panel.page, panel.picked = page, ""


def touch(game: Game, user_id: int) -> None:
    """Have a panel drawn again at once, even if it seems right: an edit can be lost."""
    if panel := game.panels.get(user_id):
        panel.taps += 1
        panel.tapped_at_revision = game.revision


def lose(game: Game, user_id: int, reachable: bool, now: int) -> None:
    """Telegram refused the panel. Fall back to the private chat, and never to the group."""
    panel = game.panels[user_id]
    if panel.place is Place.GROUP and now - panel.opened_at < _MAY_HAVE_EXPIRED:
        game.no_ephemerals.add(user_id)
    open_panel(game, user_id, Place.PRIVATE if reachable else Place.INVITED, panel.page, now)
    game.redraw()
