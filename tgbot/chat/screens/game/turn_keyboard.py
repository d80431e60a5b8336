"""The buttons and advice for the player to move."""

from collections import Counter
from dataclasses import dataclass, field, replace

from markupsafe import Markup

from engine.cards import Card, Cards, Color, Naming, in_order, read_cards, without, write_cards
from engine.moves import Challenge, Draw, Move, NameColor, Pass, Play
from engine.notation import write_action
from engine.view import Choices, View, companions, namings, plays_of, swap_targets
from tgbot.chat.callback_data import GameAction
from tgbot.chat.display.game import Page, Pick
from tgbot.chat.screens import buttons
from tgbot.chat.screens.screen import Button, Row, fitted_rows, in_rows
from tgbot.games.table import SEAT_LETTERS, Table
from tgbot.phrases import advice, cards
from tgbot.texts import Texts

_ROOM_FOR_A_SET, _ROOM_WITH_A_SWAP = 28, 21  # characters of a button's data


@dataclass(frozen=True, slots=True)
class Offer:
    advice: list[Markup]
    keyboard: list[Row]
    held: Cards  # the cards to list, having no button
    last_row: list[Button] = field(default_factory=list)


def offer(texts: Texts, table: Table, seen: View, pick: Pick | None) -> Offer:
    assert seen.choices and seen.seat is not None
    turn = _Turn(texts, table, seen, seen.seat, seen.choices)
    if seen.choices.name_color:
        return turn.awaited_color()
    held_up = read_cards(pick.cards) if pick and pick.turn_token == table.turn_token else ()
    if not (pick and held_up):
        offered = turn.first_tap()
    elif pick.swapping and swap_targets(seen, held_up):  # a leaver may have ended the choice
        offered = turn.swap(held_up, pick.color)
    else:
        offered = turn.set_of(held_up) if held_up[0].color else turn.naming(held_up[0])
    return replace(offered, advice=offered.advice + advice.on_uno(texts, seen, held_up))


def out_of_turn(texts: Texts, table: Table, seen: View) -> Offer:
    jumps = []
    if seen.jump and not table.racing:
        for play in plays_of(seen, (seen.jump,)):
            label = texts.plain("button-jump", card=cards.name(texts, seen.jump))
            label += f" {_target(table, seen, play)}".rstrip()
            move = write_action(play, SEAT_LETTERS)
            jumps.append([buttons.tap(table, GameAction.JUMP, label, move)])
    return Offer([], list(jumps), seen.hand)


def _target(table: Table, seen: View, play: Play) -> str:
    if play.target is None:
        return ""
    return f"⇄ {table.at(play.target).name} ({seen.counts[play.target]})"


@dataclass(frozen=True, slots=True)
class _Turn:
    texts: Texts
    table: Table
    seen: View
    seat: int
    choices: Choices

    def first_tap(self) -> Offer:
        texts, seen, choices = self.texts, self.seen, self.choices
        playable = in_order(choices.playable)
        keyboard = fitted_rows(self._card_button(card) for card in playable)
        others = []
        if choices.can_draw:
            others.append(self._move(advice.draw_label(texts, seen), Draw(self.seat)))
        if choices.can_pass:
            # Not where "Draw" was, or a double tap would throw the card away.
            keyboard[-1] = [*keyboard[-1], self._move(texts.plain("button-pass"), Pass(self.seat))]
        if choices.can_challenge:
            others.append(self._move(texts.plain("button-challenge"), Challenge(self.seat)))
        held = without(seen.hand, [card for card in seen.hand if card in playable])
        if seen.in_debt:
            return Offer(self._debt_advice(), [*keyboard, others], held)
        told = advice.why_held_back(texts, seen) + advice.on_turn(texts, seen)
        return Offer(told, keyboard, held, last_row=others)

    def awaited_color(self) -> Offer:
        names = [
            self._move(cards.color_name(self.texts, color), NameColor(self.seat, color))
            for color in self.seen.colors
        ]
        return Offer(
            [advice.on_awaited_color(self.texts, self.seen)], in_rows(names, 2), self.seen.hand
        )

    def naming(self, card: Card) -> Offer:
        names = []
        for way in namings(self.seen, (card,)):
            label = cards.color_name(self.texts, way.color) if way.color else str(way.number)
            names.append(self._play(label, way))
        key, width = (
            ("advice-name-number", 5) if card.names is Naming.NUMBER else ("advice-name-color", 2)
        )
        asked = self.texts.html(key, card=cards.name(self.texts, card))
        return Offer([asked], [*in_rows(names, width), [self._back()]], self.seen.hand)

    def set_of(self, picked: Cards) -> Offer:
        texts = self.texts
        characters = _ROOM_WITH_A_SWAP if self.seen.rules.swaps(picked[0]) else _ROOM_FOR_A_SET
        most = companions(self.seen, picked[0])[: characters // (len(picked[0].code) + 1) - 1]
        room = len(most) + 1 - len(picked)
        rest = in_order((Counter(most) - Counter(picked[1:])).elements())[:room]
        label = texts.plain("button-just", count=len(picked), card=cards.name(texts, picked[-1]))
        keyboard: list[Row] = [[self._play(label, Play(self.seat, picked))]]
        for last in dict.fromkeys(rest):
            everything = (*picked, *without(rest, [last]), last)
            label = texts.plain("button-all", count=len(everything), card=cards.name(texts, last))
            keyboard.append([self._play(label, Play(self.seat, everything))])
        if len(rest) > 1:
            add = [
                self._pick(f"+ {cards.name(texts, c)}", (*picked, c)) for c in dict.fromkeys(rest)
            ]
            keyboard += fitted_rows(add)
        shown = ", ".join(cards.name(texts, card) for card in picked)
        asked = texts.html("advice-set", cards=shown, more=len(rest))
        return Offer([asked], [*keyboard, [self._back()]], self.seen.hand)

    def swap(self, picked: Cards, color: Color | None) -> Offer:
        plays = [play for play in plays_of(self.seen, picked) if play.color is color]
        names = [self._move(_target(self.table, self.seen, play), play) for play in plays]
        keyboard = [*in_rows(names, 2), [self._back()]]
        return Offer([self.texts.html("advice-swap")], keyboard, self.seen.hand)

    def _debt_advice(self) -> list[Markup]:
        owed = advice.on_debt(self.texts, self.seen) + advice.why_held_back(self.texts, self.seen)
        return owed + advice.on_challenge(self.texts, self.table, self.seen)

    def _card_button(self, card: Card) -> Button:
        label, copies = cards.name(self.texts, card), self.seen.hand.count(card)
        if copies > 1:
            label += f" ×{copies}"
        if card.names or companions(self.seen, card):
            return self._pick(label, (card,))
        return self._play(label, Play(self.seat, (card,)))

    def _play(self, label: str, play: Play) -> Button:
        if swap_targets(self.seen, play.cards):
            detail = f"{write_cards(play.cards)}!{play.color or ''}"
            return buttons.tap(self.table, GameAction.PICK, label, detail)
        return self._move(label, play)

    def _move(self, label: str, move: Move) -> Button:
        return buttons.tap(self.table, GameAction.MOVE, label, write_action(move, SEAT_LETTERS))

    def _pick(self, label: str, picked: Cards) -> Button:
        return buttons.tap(self.table, GameAction.PICK, label, write_cards(picked))

    def _back(self) -> Button:
        return buttons.to_page(self.texts, self.table, "button-back", Page.HAND)
