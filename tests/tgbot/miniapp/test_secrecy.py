"""Change what is hidden, and nothing that is sent to anyone else changes."""

import re
from dataclasses import replace
from random import Random

import pytest

from engine.deal import deal
from engine.moves import Challenge, IllegalMove, Play
from engine.notation import write_action
from engine.play import apply
from engine.view import companions, legal_moves, plays_of, view
from tests.repeats import some_of
from tgbot.games import round_log, rounds, storage
from tgbot.games.game import Game
from tgbot.games.presets import load_presets
from tgbot.games.table import SEAT_LETTERS
from tgbot.miniapp.messages import Sheet

MOVES = 24
MIXES = {
    "challenge": ("classic", {"wild_fours": 12}),
    "indonesia": ("indonesia", {}),
    "vietnam": ("vietnam", {}),
    "no-mercy": ("no-mercy", {}),
    "wilds": ("classic", {"swap_wilds": 6}),
    "jump-in": ("classic", {"jump_in": True, "action_sets": True, "number_sets": True}),
    "seven-o": ("classic", {"seven_o": True, "draw_until_playable": True}),
    "partners": ("classic", {"partners": True, "must_play": True, "hand_size": 5}),
}
SHOWS = {"challenge": "challenge-", "jump-in": "jumped-in", "seven-o": "swapped"}


def random_moves(state, luck):
    """They stop short of the round's end, which lays the hands open."""
    moves = []
    while len(moves) < MOVES:
        seen = view(state, state.turn)
        offered = legal_moves(seen)
        for card in seen.choices.playable:
            offered += plays_of(seen, (card, *companions(seen, card)))
        others = [view(state, seat) for seat in state.seated if seat != state.turn]
        offered += [way for each in others if each.jump for way in plays_of(each, (each.jump,))]
        move = luck.choice([m for m in offered if isinstance(m, Play | Challenge)] or offered)
        state, _ = apply(state, move)
        if state.outcome:
            break
        moves.append(move)
    return moves


def known(state, moves, seat):
    """What someone in this seat at a real table would learn from these moves."""
    learnt = []
    for move in moves:
        state, events = apply(state, move)
        learnt.append((events, state.turn, None if seat is None else state.hands[seat]))
    return learnt


def with_other_cards(state, moves, seat, luck):
    """Exchange all that can be, in one hand and the pile, with the same play resulting."""

    def tells_nothing(other):
        try:
            return known(other, moves, None) == public
        except IllegalMove:
            return False

    public, undrawn = known(state, moves, None), 30
    state = state._replace(pile=state.pile[:-undrawn] + state.pile[: -undrawn - 1 : -1])
    for place in range(len(state.hands[seat])):
        hands, pile, at = list(map(list, state.hands)), list(state.pile), -luck.randint(1, undrawn)
        hands[seat][place], pile[at] = pile[at], hands[seat][place]
        other = state._replace(hands=tuple(map(tuple, hands)), pile=tuple(pile))
        state = other if tells_nothing(other) else state
    return state


def twin_rounds(rules, dealer, wanted):
    """Two deals, moves that fit both, and the seats that cannot tell them apart."""
    for seed in range(500):
        luck, (state, opening) = Random(seed), deal(rules, 4, dealer, str(seed))
        moves = random_moves(state, luck)
        if wanted not in str(known(state, moves, None)):
            continue
        other = with_other_cards(state, moves, seed % 4, luck)
        blind = [s for s in range(4) if known(state, moves, s) == known(other, moves, s)]
        if 0 < len(blind) < 4:
            return [(state, opening), (other, opening)], moves, blind
    raise AssertionError("no seed gives such a round")


async def read_everything(page):
    for sheet in (*Sheet, None):
        await page.post("show", sheet=sheet)
    await page.post("log")
    await page.post("open", key="", visible=True)
    await page.read_until("home")


def without_ids(page):
    """A command's id is the page's own."""
    return [re.sub(r'"id":"\w+"', "", text) for text in page.raw]


@pytest.mark.parametrize("mix", some_of(MIXES))
async def test_another_hand_and_pile_change_nothing_for_the_rest(rig, pages, monkeypatch, mix):
    await rig.lobby(4)
    preset, switches = MIXES[mix]
    rules, lobby, began = replace(load_presets(None)[preset], **switches), await rig.game(), rig.now
    lobby.table.preset, lobby.table.preset_rules = preset, rules
    stored, dealt = lobby.model_dump_json(), lobby.model_copy(deep=True)
    rounds.start_game(dealt, began)
    dealer = dealt.table.seats.index(dealt.table.dealer)
    deals, moves, blind = twin_rounds(rules, dealer, SHOWS.get(mix, ""))

    async def sent_after(state, opening):
        for module in (rounds, round_log):
            monkeypatch.setattr(module, "deal", lambda *_: (state, list(opening)))
        rig.now = began
        await rig.store.run(storage.put, Game.model_validate_json(stored))
        everyone = [*await pages.open_all(4), await pages.open(rig.admin)]
        await everyone[0].taps("Start")
        for move in moves:
            page = await everyone[move.seat].catch_up()
            if page.view["round"]["racer"] is not None:
                await everyone[page.view["round"]["racer"]].taps("UNO!")
                await page.catch_up()
            name = "move" if page.hand["yourTurn"] else "jump"
            await page.post("act", **page.command(name, move=write_action(move, SEAT_LETTERS)))
            assert not (await page.read_until("done"))["refused"]
        for page in everyone:
            await read_everything(page)
            assert len(page.last("log")["events"]) >= len(moves)
        return [without_ids(page) for page in everyone]

    first, second = [await sent_after(*each) for each in deals]
    for seat in range(5):
        if seat in (*blind, 4):
            assert first[seat] == second[seat]
        else:
            assert first[seat] != second[seat]


@pytest.mark.parametrize(
    ("hands", "move"),
    [
        (("W+4 b1 b2 | g1 g2 g3", "W+4 r1 b2 | g1 g2 g3"), "play W+4 blue"),
        (("r1 b1 b2 | g1 g2 g3 | r1 y2", "r1 b1 b2 | g1 g2 g3 | y1 y2"), "play r1"),
    ],
    ids=["a bluff", "a card that could jump in"],
)
async def test_the_next_player_cannot_tell(rig, pages, hands, move):
    await rig.deal(hands[0])
    await rig.change(
        lambda g: setattr(g.table, "preset_rules", replace(g.table.rules, jump_in=True))
    )
    stored, began, sent = (await rig.game()).model_dump_json(), rig.now, []
    for each in hands:
        await rig.store.run(storage.put, Game.model_validate_json(stored))
        await rig.stack(each)
        rig.now = began
        sari, budi = await pages.open_all(2)
        assert not (await sari.move(move))["refused"]
        await read_everything(budi)
        sent.append(budi.raw)
    assert sent[0] == sent[1]


async def test_nobody_hears_of_an_early_uno_or_of_a_card_that_is_tried(rig, pages):
    await rig.deal("W b2 | r7 b8 y9")
    sari, *others = await pages.open_all(3)
    for page in others:
        await page.send("log")
    before = [list(page.raw) for page in others]
    await sari.taps("UNO!")
    assert sari.hand["buttons"]["right"]["style"] == "uno-said"
    assert not (await sari.act("check", cards="W"))["refused"]
    assert (await sari.move("play b2"))["refused"]
    for page, had in zip(others, before, strict=True):
        await page.send("log")
        assert page.raw == [*had, had[-1]]


async def test_onlookers_and_forwarded_links_never_get_a_hand(rig, pages):
    await rig.deal("r1 y7 y8 | b6 b7 b8", pile="g3 g4 g6")
    await rig.change(lambda game: setattr(game.table, "dealer_draw", None))  # its cards are public
    stranger = rig.telegram.add_user("Stranger")
    watching = [await pages.open(user) for user in (rig.admin, stranger, rig.minh)]
    await watching[-1].taps("Join")
    await (await pages.open(rig.sari)).move("play r1")
    await (await pages.open(rig.budi)).taps("Draw")
    for page in watching:
        for name, fields in (("check", {"cards": "y7"}), ("move", {"move": "play y7"})):
            assert (await page.act(name, **fields))["refused"]
        assert page.hand["cards"] == [] and page.hand["plays"] == {}
        await read_everything(page)
        sent = "".join(text for text in page.raw if '"type":"words"' not in text)
        assert '"r1"' in sent
        assert not re.search(r'"[ybg]\d"|(Yellow|Blue|Green) \d', sent)


async def test_someone_who_has_left_no_longer_gets_their_hand(rig, pages):
    await rig.deal("r1 y7 y8 | b6 b7 b8 | g1 g2")
    budi = await pages.open(rig.budi)
    await budi.menu("Leave")
    assert budi.hand["cards"] == []


async def test_no_page_is_told_anyone_elses_user_id(rig, pages):
    await rig.deal("r1 y7 | b6 b7 | g1 g2")
    sari, stranger = await pages.open(rig.sari), await pages.open(rig.telegram.add_user("Stranger"))
    await sari.menu("Players and scores", "Remove")
    for page, own in ((sari, [rig.sari]), (stranger, [])):
        await read_everything(page)
        sent = "".join(page.raw)
        assert "Let Budi back in" in sent
        assert [user for user in rig.users if str(user.id) in sent] == own  # in a link


BACKS = "r1/p8 r2/v3 | b1/oSA b2/tR b3/t4 | y1/v9 y2/v1"


@pytest.mark.parametrize(
    ("hands", "pile", "can_tell"),
    [
        (BACKS.replace("r1/p8", "r1/o2"), "g1/o5 g2/t5", {1, 2}),
        (BACKS.replace("b1/oSA b2/tR", "b1/tR b2/oSA"), "g1/o5 g2/t5", set()),
        (BACKS.replace("b1/oSA", "g9/oSA"), "g1/o5 g2/t5", {1}),
        (BACKS, "y7/o5 b6/p1", set()),
        (BACKS, "g1/v2 g2/t5", {0, 1, 2}),
    ],
    ids=["a back", "which back is behind which face", "a face", "the pile", "the pile's back"],
)
async def test_only_those_who_see_a_side_of_a_flip_card_can_tell(rig, pages, hands, pile, can_tell):
    await rig.deal(BACKS, "Flip", top="r5/t5", pile="g1/o5")
    await rig.tap(rig.grandma, "Join")
    stored, began, sent = (await rig.game()).model_dump_json(), rig.now, []
    for held, undrawn in ((BACKS, "g1/o5 g2/t5"), (hands, pile)):
        rig.now = began
        await rig.store.run(storage.put, Game.model_validate_json(stored))
        await rig.stack(held, "r5/t5", undrawn)
        rig.now = began
        everyone = [*await pages.open_all(4), await pages.open(rig.admin)]
        await everyone[0].move("play r2")
        for page in everyone:
            await page.catch_up()
            await read_everything(page)
        sent.append([without_ids(page) for page in everyone])
    assert {seat for seat in range(5) if sent[0][seat] != sent[1][seat]} == can_tell
