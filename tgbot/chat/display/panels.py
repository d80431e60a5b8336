"""Where each person's panel is, and which page it shows."""

from tgbot.clock import MINUTE
from tgbot.games import timers
from tgbot.games.game import Game
from tgbot.games.table import Page, Panel, Place
from tgbot.people.actions import Actor

MOST_VISITORS = 10
_MAY_HAVE_EXPIRED = 5 * MINUTE


def meet(game: Game, actor: Actor) -> None:
    """Keep up with a person's own settings."""
    if player := game.player(actor.id):
        player.message_language = actor.language if actor.wants_messages else None
    if (panel := game.panels.get(actor.id)) and panel.language != actor.language:
        panel.language = actor.language
        send_again(game, actor.id)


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
        news=old.news if old else [],
    )
    touch(game, actor.id, now)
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


def touch(game: Game, user_id: int, now: int) -> None:
    """They have tapped, and are waiting to see their panel."""
    if user_id in game.panels and game.panels[user_id].place is not Place.INVITED:
        send_again(game, user_id)
        timers.hold_for_panel(game, user_id, now)


def send_again(game: Game, user_id: int) -> None:
    """Have a panel drawn again at once, even if it seems right: an edit can be lost."""
    if panel := game.panels.get(user_id):
        panel.taps += 1
        panel.tapped_at_revision = game.revision


def lose(game: Game, user_id: int, reachable: bool, now: int) -> None:
    """Telegram refused the panel, which may only have expired. My hand opens another.

    When a second new panel is refused, the hand moves to the private chat.
    """
    panel = game.panels[user_id]
    if panel.place is Place.GROUP and now - panel.opened_at < _MAY_HAVE_EXPIRED:
        (game.no_ephemerals if user_id in game.refused_once else game.refused_once).add(user_id)
    place = Place.PRIVATE if reachable and user_id in game.no_ephemerals else Place.INVITED
    open_panel(game, Actor(user_id, "", language=panel.language), place, now, panel.page)
    if place is Place.INVITED:
        timers.prompt_in_group(game, user_id, now)
    game.redraw()
