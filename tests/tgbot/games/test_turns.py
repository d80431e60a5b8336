"""Playing cards from the panel."""

import pytest

from engine.cards import write_cards
from tests.rig import labels
from tgbot.chat.callback_data import CallbackData, GameAction
from tgbot.fake_telegram import Button
from tgbot.games.presets import presets

SPARE = "| y7 y8 y9"


async def forged(rig, action, detail):
    game = await rig.game()
    return Button(
        "forged", data=str(CallbackData(action, game.table.id, game.table.turn_token, detail))
    )


async def test_one_tap_plays_a_card_and_edits_the_board_in_place(rig):
    await rig.deal(f"r1 g2 b3 {SPARE}")
    board = rig.board
    assert labels(rig.panel(rig.sari)) == ["🔴 Red 1", "Draw", "UNO!", "More…"]
    assert "Your other cards:\n🟢 Green 2\n🔵 Blue 3" in rig.panel(rig.sari).text
    await rig.play(rig.sari, "🔴 Red 1")
    assert rig.board is board
    assert "Top card 🔴 Red 1" in board.text
    assert "Your turn" in rig.panel(rig.budi).text


async def test_a_wild_takes_a_second_tap_with_a_way_back(rig):
    await rig.deal(f"W r1 r2 {SPARE}")
    await rig.play(rig.sari, "🌈 Wild", "‹ Back")
    assert await rig.counts() == [3, 3]
    await rig.play(rig.sari, "🌈 Wild", "🔵 Blue")
    assert "Top card 🌈 Wild → 🔵 Blue" in rig.board.text


async def test_a_blank_names_a_number(rig):
    await rig.deal(f"BLANK r1 r2 {SPARE}", "Indonesia")
    await rig.play(rig.sari, "⬜ Blank", "8")
    assert labels(rig.panel(rig.budi))[:2] == ["🟡 Yellow 8", "Draw"]


async def test_an_opening_wild_asks_for_its_colour_first(rig):
    await rig.deal(f"g1 r1 r2 {SPARE}", top="W")
    await rig.play(rig.sari, "🟢 Green", "🟢 Green 1")
    assert await rig.counts() == [2, 3]


@pytest.mark.parametrize(
    ("taps", "left", "top"),
    [
        (["Just this 🔴 Red 7"], 5, "Red 7"),
        (["All 4, 🟢 Green 7 on top"], 2, "Green 7"),
        (["+ 🟢 Green 7", "+ 🔵 Blue 7", "Just these 3, 🔵 Blue 7 on top"], 3, "Blue 7"),
    ],
)
async def test_sets(rig, taps, left, top):
    await rig.deal(f"r7 g7 b7 b7 y1 y2 {SPARE}", "Indonesia")
    await rig.play(rig.sari, "🔴 Red 7", *taps)
    assert await rig.counts() == [left, 3]
    assert top in rig.board.text


async def test_a_drawn_card_is_told_to_its_player_alone(rig):
    await rig.deal(f"b1 b2 {SPARE}", pile="r9 g4")
    assert (await rig.play(rig.sari, "Draw")).toast == "You drew 🔴 Red 9."
    assert labels(rig.panel(rig.sari))[:2] == ["🔴 Red 9", "Pass"]
    assert "R 9" not in rig.board.text + rig.panel(rig.budi).text
    await rig.play(rig.sari, "Pass")
    assert "your turn is over" in (await rig.play(rig.budi, "Draw")).toast


async def test_the_challenge_explains_its_stakes(rig):
    await rig.deal(f"W+4 r1 r2 {SPARE}")
    await rig.play(rig.sari, "🌈 Wild +4", "🟡 Yellow")
    panel = rig.panel(rig.budi)
    assert labels(panel)[:2] == ["Take 4", "Challenge"]
    assert "held a 🔴 Red card" in panel.text
    assert "they draw 4" in panel.text
    assert "you draw 6" in panel.text
    await rig.play(rig.budi, "Challenge", "🟡 Yellow 7")
    assert await rig.counts() == [6, 2]


async def test_compulsory_stacking_offers_no_way_to_take_the_cards(rig):
    await rig.deal(f"r+2 r1 r2 | b+2 r3 r4 {SPARE}", "Indonesia")
    await rig.play(rig.sari, "🔴 Red +2")
    assert labels(rig.panel(rig.budi)) == ["🔵 Blue +2", "⏳", "UNO!", "More…"]
    await rig.play(rig.budi, "🔵 Blue +2")
    assert "Minh took 4 cards" in rig.board.text


async def test_priority_is_explained_in_players_words(rig):
    await rig.deal("W+4 r1 r2 | W+4 WR+4 b1", "Vietnam")
    await rig.play(rig.sari, "🌈 Wild +4", "🔴 Red")
    why, panel = "Play your plain +4 before the Reverse +4.", rig.panel(rig.budi)
    assert labels(panel) == ["🌈 Wild +4", "Take 4", "⏳", "More…"]
    assert why in panel.text
    assert (
        await rig.press(rig.budi, panel, await forged(rig, GameAction.PICK, "WR+4"))
    ).toast == why


async def test_a_double_tap_moves_once(rig):
    await rig.deal(f"rS rS r1 r2 {SPARE}")
    panel = rig.panel(rig.sari)
    presses = [rig.telegram.press(rig.sari, panel, "🔴 Red Skip ×2") for _ in range(2)]
    await rig.flush()
    assert await rig.counts() == [3, 3]
    assert "out of date. It's your turn" in presses[1].toast


async def test_a_tap_on_a_panel_whose_edit_was_lost_redraws_it(rig):
    await rig.deal(f"r1 r2 r3 {SPARE}")
    panel = rig.panel(rig.sari)
    content, keyboard = panel.content, panel.keyboard
    await rig.play(rig.sari, "🔴 Red 1")
    panel.content, panel.keyboard = content, keyboard
    assert "It's Budi's turn" in (await rig.play(rig.sari, "🔴 Red 2")).toast
    assert "Not your turn" in panel.text
    assert await rig.counts() == [2, 3]


async def test_bystanders_and_forged_buttons_change_nothing(rig):
    await rig.deal(f"r1 r2 g3 {SPARE}")
    before = (await rig.game()).state
    for label in ("My hand", "UNO!", "Nudge", "In private"):
        assert "not in this game" in (await rig.tap(rig.grandma, label)).toast
    attempts = [
        (rig.grandma, await forged(rig, GameAction.MOVE, "play r1")),
        (rig.budi, await forged(rig, GameAction.MOVE, "draw")),
        *[
            (rig.sari, await forged(rig, action, detail))
            for action in (
                GameAction.MOVE,
                GameAction.PICK,
                GameAction.PAGE,
                GameAction.PACE,
                GameAction.REMOVE,
            )
            for detail in ("play g3", "play r9", "timeout", "catch A", "x", "g3")
        ],
        (rig.sari, await forged(rig, GameAction.MOVE, "leave")),
        *[(rig.sari, Button("x", data=data)) for data in ("x", "move:1:1:draw", "hand:٣:0:")],
    ]
    for user, button in attempts:
        assert (await rig.press(user, rig.board, button)).toast
    assert (await rig.game()).state == before


async def test_a_tables_buttons_do_nothing_in_another_chat(rig):
    await rig.deal(f"r1 r2 {SPARE}")
    button, game = rig.board.button("My hand"), await rig.game()
    rig.group = rig.telegram.add_group("Elsewhere", rig.users, admins=[rig.admin])
    await rig.lobby(1)
    assert "out of date" in (await rig.press(rig.sari, rig.public()[-1], button)).toast
    rig.telegram.follow(rig.grandma, f"https://t.me/unotable_bot?start=hand_{game.table.id}")
    await rig.flush()
    reply = rig.telegram.seen_by(rig.grandma, rig.telegram.private(rig.grandma))[-1]
    assert "You're not in this game" in reply.text and not reply.buttons


async def test_a_huge_hand_at_a_full_table_still_works(rig):
    for number in range(9):
        rig.telegram.join(user := rig.telegram.add_user(f"{number}<b>&" + "W" * 59), rig.group)
        rig.users.insert(1, user)
    deck = presets()["vietnam"].deck()
    await rig.deal(write_cards(deck[14:]) + "| r1 r2" * 9, "Vietnam", top="y5")
    assert len(rig.panel(rig.sari).text) < 1000
    assert 0 < len((await rig.tap(rig.sari, "My hand")).toast) <= 200
    await rig.play(rig.sari, "🌈 Reverse +6 ×2", "🟢 Green")
    assert "<b>&WWW" in rig.board.text
    assert not rig.refusals()


class TestTheUnoRace:
    @pytest.fixture(autouse=True)
    async def deal(self, rig):
        await rig.deal(f"r1 r2 | r7 r8 r9 {SPARE}")
        await rig.wait(10)

    async def test_a_call_ahead_of_the_play_holds_nobody_up(self, rig):
        await rig.play(rig.sari, "UNO!", "🔴 Red 1", flush=False)
        assert "Your turn" in rig.panel(rig.budi).text
        await rig.wait(2)  # Sari's mention has used some of the group's budget
        assert "Sari · 1 card · UNO!" in rig.board.text

    async def test_the_player_has_a_head_start(self, rig):
        await rig.play(rig.sari, "🔴 Red 1", flush=False)
        assert "Sari · 1 card" in rig.board.text
        await rig.wait(1.9)
        assert "Too soon" in (await rig.tap(rig.minh, "UNO!", flush=False)).toast
        assert "safe" in (await rig.play(rig.sari, "UNO!", flush=False)).toast
        assert "Your turn" in rig.panel(rig.budi).text

    async def test_then_anyone_may_catch_them_once(self, rig):
        await rig.play(rig.sari, "🔴 Red 1", flush=False)
        await rig.wait(2.1)
        assert "Caught" in (await rig.tap(rig.minh, "UNO!", flush=False)).toast
        assert "Nobody to catch" in (await rig.tap(rig.minh, "UNO!")).toast
        assert await rig.counts() == [3, 3, 3]

    async def test_the_next_move_waits_four_seconds(self, rig):
        await rig.play(rig.sari, "🔴 Red 1", flush=False)
        await rig.wait(3.9)
        early = await forged(rig, GameAction.MOVE, "play r7")
        assert "moment" in (await rig.press(rig.budi, rig.board, early, flush=False)).toast
        await rig.wait(0.2)
        assert "Your turn" in rig.panel(rig.budi).text

    async def test_a_late_catch_does_not_spoil_the_next_players_buttons(self, rig):
        await rig.play(rig.sari, "🔴 Red 1")
        await rig.wait(5)
        button = rig.panel(rig.budi).button("🔴 Red 7")
        await rig.tap(rig.minh, "UNO!")
        await rig.press(rig.budi, rig.panel(rig.budi), button)
        assert await rig.counts() == [3, 2, 3]

    async def test_a_catch_on_ones_own_turn_is_a_call_too(self, rig):
        await rig.stack(f"r1 r2 | r7 r8 {SPARE}")
        await rig.play(rig.sari, "🔴 Red 1")
        await rig.wait(5)
        await rig.play(rig.budi, "UNO!", "🔴 Red 7")
        assert "Budi is safe" in (await rig.tap(rig.sari, "UNO!")).toast
        assert await rig.counts() == [3, 1, 3]


async def test_an_open_menu_stays_put_when_the_turn_comes(rig):
    await rig.deal("r1 r2 r3 | r7 r8 r9")
    await rig.play(rig.budi, "More…")
    menu = labels(rig.panel(rig.budi))
    await rig.play(rig.sari, "🔴 Red 1")
    assert labels(rig.panel(rig.budi)) == menu
    assert "Your turn" in rig.panel(rig.budi).text
