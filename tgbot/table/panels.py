"""Where each person's panel is, and which page it shows."""

from tgbot.answers import Actor
from tgbot.clock import HOUR
from tgbot.table.game import Game
from tgbot.table.table import Page, Panel, Place

MOST_VISITORS = 10
_MAY_HAVE_EXPIRED = HOUR


def meet(game: Game, actor: Actor) -> None:
    """Keep up with a person's own settings."""
    if player := game.player(actor.id):
        player.message_language = actor.language if actor.wants_messages else None
    if (panel := game.panels.get(actor.id)) and panel.language != actor.language:
        panel.language = actor.language
        touch(game, actor.id)


def open_panel(
    game: Game, actor: Actor, place: Place, now: int, page: Page = Page.HAND, number: int = 0
) -> None:
    old = game.panels.pop(actor.id, None)
    taps = old.taps if old else 0
    game.panels[actor.id] = Panel(
        place=place,
        language=actor.language,
        number=number or taps + 1,
        opened_at=now,
        page=page,
        taps=taps,
    )
    touch(game, actor.id)
    visitors = [visitor for visitor in game.panels if not game.player(visitor)]
    for visitor in visitors[:-MOST_VISITORS]:
        del game.panels[visitor]


def invite(game: Game, actor: Actor, page: Page, now: int) -> None:
    """Note the page to show when the link is followed. A panel that works is kept until then."""
    if actor.id in game.panels:
        turn_to(game, actor.id, page)
    else:
        open_panel(game, actor, Place.INVITED, now, page)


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
    owner = Actor(user_id, "", language=panel.language)
    open_panel(game, owner, Place.PRIVATE if reachable else Place.INVITED, now, panel.page)
    game.redraw()
