"""Who is on a sheet, and how it is scored."""

import re
from itertools import accumulate

from scorekeeper.normalise import fold
from scorekeeper.parsing.remarks import without_bullet
from scorekeeper.parsing.word_lists import phrases
from scorekeeper.problems import Problem
from scorekeeper.sheet import (
    LONGEST_NAME,
    MAX_SEATS,
    MIN_SEATS,
    SIDES,
    HandKind,
    Method,
    Seat,
    Sheet,
)
from scorekeeper.standings import progress, sign_of_hands, standings

DEFAULT_TARGET = 500

_BETWEEN_NAMES = re.compile(r"[,;，；、\n]| [/|] ")
_WORDS_IN_A_NAME = 4


def split_names(text: str, spaces_too: bool = False) -> list[str]:
    """`Sari, Budi and Minh`, or a list with a name on each line.

    With `spaces_too`, a text that is no such list has a name in each word.
    """
    listed = (without_bullet(name).strip().strip(" .") for name in _BETWEEN_NAMES.split(text))
    names = [name for name in listed if name]
    if not names:
        return []
    words = names.pop().split()
    # The Indonesian "dan" (and) is also a name, so only a lower-case word separates two names.
    # An "&" does not, because "Mum & Dad" may be playing one hand.
    for place in range(0 if names else 1, len(words) - 1):
        if words[place].islower() and fold(words[place]) in phrases("and"):
            words[place] = ","
    if spaces_too and not names:
        return [word for word in words if word not in (",", "&", "+", "-")]
    return names + [name.strip() for name in " ".join(words).split(",") if name.strip()]


def could_be_one_name(text: str) -> bool:
    """Whether the text may be one player, as `Om Agus` is, though it has several words."""
    names = split_names(text)
    is_list = len(names) != 1 or _BETWEEN_NAMES.search(text.strip())
    return not is_list and 2 <= len(names[0].split()) <= _WORDS_IN_A_NAME


def add_player(sheet: Sheet, name: str, member: int | None = None, after: int = 0) -> Seat:
    """The new seat gets an id above `after` and above every id on the sheet."""
    _check_name(sheet, name)
    if len(sheet.seats) >= MAX_SEATS:
        raise Problem("too-many-players", limit=MAX_SEATS)
    seat = Seat(id=1 + max([after, *(seat.id for seat in sheet.seats)]), name=name, member=member)
    sheet.seats.append(seat)
    return seat


def rename(sheet: Sheet, seat: Seat, name: str) -> None:
    _check_name(sheet, name, seat)
    seat.name = name


def leave(sheet: Sheet, seat: Seat) -> None:
    """Their total stays on the sheet. Someone who never played is just taken off it."""
    seat.left = True
    played = seat.id in (sheet.champions or ()) or any(
        each.has(seat.id) or seat.id in (each.dealer, *(each.winners or ()))
        for each in sheet.rounds
    )
    if not played and not any(seat.id in draw for draw in sheet.draws):
        sheet.seats.remove(seat)
        sheet.dealer = None if sheet.dealer == seat.id else sheet.dealer


def require_opponents(sheet: Sheet) -> None:
    still_in = [each for each in standings(sheet).lines if each.eliminated_in is None]
    if sum(not standing.left for standing in still_in) < MIN_SEATS:
        raise Problem("too-few-players")


def choose_edition(sheet: Sheet, edition: str) -> None:
    """The method and the target follow the edition, unless the table chose its own."""
    old = sheet.deck()
    sheet.edition = edition
    decks = {side: sheet.deck(side) for side in (None, *SIDES)}
    for played in sheet.rounds:
        deck = decks[played.side]
        for hand in played.hands.values():
            knocked_out = hand.kind is HandKind.KNOCKED_OUT and not deck.knockout
            if knocked_out or not deck.faces.keys() >= set(hand.cards):
                raise Problem("edition-lacks-cards")
    if (sheet.method, sheet.target) == (old.method, old.target) and not sheet.rounds:
        choose_method(sheet, Method(sheet.deck().method))
        sheet.target = sheet.deck().target


def choose_method(sheet: Sheet, method: Method) -> None:
    to_or_from_minus = (method is Method.MINUS) != (sheet.method is Method.MINUS)
    sheet.method = method
    if not to_or_from_minus:
        return
    sheet.target = usual_target(sheet)
    if all(played.scores is None for played in sheet.rounds):  # a file's figures keep their signs
        for seat in sheet.seats:
            seat.start = seat.start and sign_of_hands(sheet) * abs(seat.start)


def usual_target(sheet: Sheet) -> int:
    return 0 if sheet.method is Method.MINUS else sheet.deck().target or DEFAULT_TARGET


def keep_playing(sheet: Sheet) -> None:
    """Raise the target, by half the edition's own at a time, until the game is open again."""
    sheet.ended, sheet.champions = False, None
    step = (sheet.deck().target or DEFAULT_TARGET) // 2
    while (result := standings(sheet)).winners:
        highest = max(
            progress(sheet.method, total)
            for standing in result.lines
            for total in accumulate(filter(None, standing.scores), initial=standing.start)
        )
        sheet.target += step * (1 + max(highest - sheet.target, 0) // step)


def for_rematch(sheet: Sheet) -> Sheet:
    seats = [seat.model_copy(update={"start": None}) for seat in sheet.seats if not seat.left]
    kept = sheet.model_dump(include={"edition", "values", "method", "target"})
    return Sheet(seats=seats, **kept)


def _check_name(sheet: Sheet, name: str, own: Seat | None = None) -> None:
    if not name or len(name) > LONGEST_NAME:
        raise Problem("name-length", limit=LONGEST_NAME)
    if re.search(r"[,;\n]", name):
        raise Problem("name-punctuation")
    if any(seat is not own and seat.name.casefold() == name.casefold() for seat in sheet.seats):
        raise Problem("name-taken", name=name)
