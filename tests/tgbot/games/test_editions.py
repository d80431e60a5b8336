"""No Mercy, Flip and the 112-card wilds, in the chat."""

import pytest

from engine.options import SWITCHES, with_options
from engine.rules import COPIES
from tests.rig import labels
from tgbot.chat.screens.game import rules
from tgbot.chat.screens.game.panel import LONGEST_PANEL
from tgbot.games import service, turns
from tgbot.games.house_rules import ForgetMix, SaveMix, SetSwitch
from tgbot.games.presets import GameSetup, load_presets, presets
from tgbot.games.table import Phase
from tgbot.people import preferences
from tgbot.people.actions import Actor, Refusal
from tgbot.scorepads.storage import PADS
from tgbot.texts import Texts, languages

FLIP = {"top": "r5/t5", "pile": "g1/o5 g2/t5 g3/p4 g4/t9 y1/v7 y5/o9"}
TWENTY_THREE = " ".join(["b1"] * 23)


async def test_a_stack_grows_and_knocks_a_player_out(rig):
    await rig.deal(f"r+4 r1 r2 | W+6 b2 b3 | {TWENTY_THREE}", "No Mercy")
    assert "Minh · ⚠️ 23/25 cards" in rig.board.text
    await rig.play(rig.sari, "🔴 Red +4")
    assert "faces +4" in rig.board.text
    await rig.play(rig.budi, "🌈 Wild +6", "🔴 Red")
    assert "Knocked out: Minh" in rig.board.text and "Joining" not in rig.board.text
    assert "You're knocked out" in rig.panel(rig.minh).text

    await rig.play(rig.sari, "UNO!", "🔴 Red 1")
    await rig.tap(rig.budi, "My hand")
    await rig.play(rig.budi, "More…", "Leave…", "Leave")
    result = rig.public_with("Next round").text
    assert "Minh: 250 (💀 knocked out)" in result
    assert await rig.totals() == {"Sari": 255, "Minh": 0}
    sheet = (await rig.store.run(PADS.get, (await rig.game()).sheet_id)).sheet
    assert (sheet.edition, sheet.rounds[0].hands[3].kind) == ("no-mercy", "ko")


async def test_the_victim_of_roulette_names_the_colour_and_all_see_the_cards(rig):
    await rig.deal("WROULETTE r1 r2 | b1 b2 | y8 y9", "No Mercy", pile="g1 W+6 y3 y4")
    await rig.play(rig.sari, "🌈 Color Roulette")
    assert "chooses the colour" in rig.board.text
    await rig.play(rig.budi, "🟡 Yellow", flush=False)
    await rig.play(rig.minh, "UNO!")
    assert "Budi turned up and took 3: 🟡 Yellow 3 · 🟢 Green 1 · 🌈 Wild +6" in rig.board.text
    await rig.play(rig.minh, "🟡 Yellow 8")
    assert await rig.counts() == [2, 5, 1]


async def test_discard_all_warns_of_the_uno_that_it_needs(rig):
    await rig.deal("rDA r1 r2 b9 | b1 b2", "No Mercy")
    assert "tap UNO! first" in rig.panel(rig.sari).text
    await rig.play(rig.sari, "UNO!", "🔴 Red Discard All")
    assert "Sari also put down 🔴 Red 1, 2" in rig.board.text and "Sari said UNO!" in rig.board.text


async def test_backs_go_to_the_other_players_alone(rig):
    await rig.deal("r1/p8 r2/v3 | b1/oSA b2/tR | y1/v9", "Flip", **FLIP)
    await rig.tap(rig.grandma, "Join")
    sari, budi = rig.panel(rig.sari).text, rig.panel(rig.budi).text
    assert "Budi: 💠 Teal Reverse · 🟠 Orange Skip Everyone" in sari
    assert "The pile: 🟠 Orange 5" in sari and "Pink" not in sari
    assert "Sari: 🌸 Pink 8 · 🟣 Purple 3" in budi and "Teal" not in budi
    for text in (*rig.public_history(), rig.panel(rig.grandma).text):
        assert not any(color in text for color in ("Pink", "Teal", "Orange", "Purple"))


async def test_a_guess_at_a_back_is_refused_whether_or_not_it_is_right(rig):
    await rig.deal("r1/p8 r2/v3 | b1/oSA b2/tR", "Flip", **FLIP)
    table, sari = await rig.table(), Actor(rig.sari.id, "Sari")
    for guess in ("r1/p8", "r1/p7"):
        for command in (turns.MakeMove(move=f"play {guess}"), turns.CheckCards(cards=guess)):
            with pytest.raises(Refusal, match="old-button"):
                await rig.store.run(service.execute, sari, table.id, command)


async def test_a_flip_down_to_one_card_has_its_race_and_then_its_colour(rig):
    await rig.deal("rF/v3 r1/p3 | b1/t2 b2/o8", "Flip", top="r5/WCOLOR", pile=FLIP["pile"])
    await rig.play(rig.sari, "🔴 Red Flip")
    await rig.wait(5)
    assert "Your Flip turned up a wild" in rig.panel(rig.sari).text
    await rig.play(rig.sari, "💠 Teal")
    assert "dark side" in rig.board.text and not (await rig.table()).racing
    await rig.play(rig.budi, "UNO!", "💠 Teal 2")
    assert await rig.counts() == [3, 1]


async def test_a_computer_that_flips_to_its_last_card_calls_and_names_a_colour(rig):
    await rig.lobby(1, "Flip", "Add computer", "Start")
    await rig.stack("r1/p3 r2/p4 r3/p5 | rF/v3 b2/o8", top="r5/W", pile=FLIP["pile"])
    await rig.play(rig.sari, "🔴 Red 1")
    await rig.wait(15)
    state = (await rig.game()).state
    assert (state.color, state.turn, state.exposed) == ("orange", 0, None)


async def test_wild_draw_color_is_taken_or_challenged(rig):
    await rig.deal("rF/v3 r1/WCOLOR r2/o1 r3/o2 | b1/t2 b2/o8 b3/o7", "Flip", **FLIP)
    await rig.play(rig.sari, "🔴 Red Flip")
    await rig.play(rig.budi, "💠 Teal 2")
    await rig.play(rig.sari, "🌈 Wild Draw Color", "🌸 Pink")
    assert {"Draw to Pink", "Challenge"} <= set(labels(rig.panel(rig.budi)))
    await rig.play(rig.budi, "Challenge")
    assert await rig.counts() == [2, 2 + 4 + 2]


async def test_the_fullest_flip_table_fits_in_a_panel(rig):
    await rig.lobby(2, "Flip", *["Add computer"] * 8, "Start")
    await rig.stack(" | ".join(["r1/pSA y2/tR g3/oF b4/vSA W/WCOLOR " * 2] * 10), **FLIP)
    shown = rig.panel(rig.sari).text
    assert len(shown.encode("utf-16-le")) // 2 < LONGEST_PANEL
    assert shown.count("🌸SA SA 💠R R") == 9


async def test_swap_hands_asks_for_a_colour_and_then_a_player(rig):
    await rig.deal("WSWAP r1 r2 r3 | b1 b2 | y1 y2")
    await rig.play(rig.sari, "🌈 Swap Hands", "🔵 Blue", "⇄ Minh (2)")
    assert "Swap Hands → 🔵 Blue" in rig.board.text
    assert await rig.counts() == [2, 2, 3]


async def test_a_two_sided_deck_cannot_take_more_cards(rig):
    await rig.lobby(2, "Flip", "House rules")
    await rig.play(rig.sari, "The deck")
    assert labels(rig.panel(rig.sari)) == ["− Hand size", "+ Hand size", "‹ Back"]
    table, command = await rig.table(), SetSwitch(switch="swap_wilds", value=1)
    with pytest.raises(Refusal, match="two-sided-deck"):
        await rig.store.run(service.execute, Actor(rig.sari.id, "Sari"), table.id, command)


async def test_a_forgotten_mix_is_named_after_the_rule_set_with_its_deck(rig):
    await rig.lobby(2, "Flip")
    table, sari = await rig.table(), Actor(rig.sari.id, "Sari")
    for command in (SetSwitch(switch="jump_in", value=True), SaveMix(name="Ours"), ForgetMix()):
        await rig.store.run(service.execute, sari, table.id, command)
    assert (await rig.table()).preset == "flip"


async def test_a_reverse_four_that_would_come_back_is_pointed_out(rig):
    await rig.deal("WR+4 r1 r2 | b1 b2", "No Mercy")
    assert "Reverse +4 comes back to you" in rig.panel(rig.sari).text


async def test_long_names_leave_out_the_backs_of_those_furthest_away(rig):
    def lengthen(game):
        for player in game.table.players:
            player.name = "😀" * 15 + str(player.id)

    await rig.lobby(2, "Flip", *["Add computer"] * 8, "Start")
    await rig.change(lengthen)
    await rig.stack(" | ".join(["r1/pSA y2/tR g3/oF b4/vSA W/WCOLOR " * 2] * 10), **FLIP)
    shown = rig.panel(rig.sari).text
    assert len(shown.encode("utf-16-le")) // 2 < LONGEST_PANEL
    assert "😀2: 🌸SA SA" in shown and "😀10: " not in shown


@pytest.mark.parametrize("name", ["No Mercy", "Flip"])
async def test_a_round_of_timeouts_and_computers_ends_and_is_recorded(rig, name):
    await rig.lobby(1, name, "15 s", "One round", "Add computer", "Add computer", "Start")
    while (await rig.table()).phase is Phase.PLAYING:
        await rig.change(lambda game: setattr(game.table.people[0], "timeouts", 0))
        await rig.wait(14)
    await rig.say(rig.sari, "/history")
    assert "Sari" in rig.public()[-1].text + str(labels(rig.public()[-1]))


@pytest.mark.parametrize("language", languages())
def test_the_rules_tell_of_each_card_in_the_deck(language):
    texts, setup = Texts(language, "bot"), GameSetup(presets(), str)
    for preset, faces in {
        "no-mercy": ("roulette", "discard-all", "skip-all", "wild-10"),
        "flip": ("flip", "draw-color", "skip-all", "wild-2"),
    }.items():
        (message,) = rules.of_preset(texts, setup, preset, solo=False)
        text = message.text
        assert all(texts.plain(f"card-{face}") in text for face in faces)
        assert len(text.striptags()) < 4096


@pytest.mark.parametrize("name", ["No Mercy", "Flip"])
async def test_rules_too_long_for_a_message_come_in_two(rig, name):
    def every_house_rule(game):
        on = {s: True for s in SWITCHES if isinstance(getattr(game.table.rules, s), bool)}
        on |= {"partners": False, "auto_uno": False, "stacking": "priority", "round_seconds": 60}
        on |= {} if game.table.rules.box.other_side else dict.fromkeys(COPIES, 1)
        game.table.preset_rules = with_options(game.table.preset_rules, on)

    def speak_indonesian(tx):
        with preferences.chat(tx, rig.group.id) as chat:
            chat.language = "id"

    await rig.lobby(2, name)
    await rig.change(every_house_rule)
    await rig.store.run(speak_indonesian)
    await rig.say(rig.sari, "/rules")
    first, second = rig.public()[-2:]
    texts = Texts("id", "bot")
    assert texts.plain("rule-dealer") in first.text and texts.plain("rules-ours") in second.text
    assert not rig.refusals()


def test_an_operators_older_preset_keeps_a_name_that_is_now_built_in(tmp_path):
    (tmp_path / "flip.toml").write_text("seven_o = true")
    assert load_presets(tmp_path)["flip"] == with_options(presets()["classic"], {"seven_o": True})
    both = load_presets(tmp_path, offer_both=True)
    assert both["flip"] == presets()["flip"] and both["flip (house)"].seven_o
