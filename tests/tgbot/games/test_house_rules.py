"""Setting switches in the lobby, and playing by them."""

from dataclasses import replace
from enum import StrEnum

import pytest

from engine.cards import read_cards
from engine.moves import Play
from engine.options import SWITCHES
from engine.rules import Rules, Scoring, Stacking
from tests.rig import labels
from tgbot.chat.handlers.context import _LONGEST_TITLE
from tgbot.chat.screens.game import house_rules, rules
from tgbot.fake_telegram import markup
from tgbot.games import rounds, timers
from tgbot.games.presets import GameSetup
from tgbot.games.quiet_hours import QuietHours
from tgbot.games.table import MIX, Pace, Table, Timer
from tgbot.people.actions import Venue, VenueKind
from tgbot.people.names import LONGEST_NAME
from tgbot.texts import Texts, languages


async def deal_with(rig, hands, **switches):
    await rig.lobby(hands.count("|") + 1)
    await rig.change(lambda game: setattr(game.table, "preset_rules", Rules(**switches)))
    await rig.tap(rig.sari, "Start")
    await rig.wait(10)
    await rig.stack(hands)


def test_every_switch_has_a_place_in_the_lobby():
    on_pages = {switch for page in house_rules.PAGES.values() for switch in page}
    assert on_pages | {"turn_seconds", "edition"} == set(SWITCHES)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("switch", SWITCHES)
def test_rules_change_with_every_switch(switch, language):
    base = Rules(stacking=Stacking.SAME, blanks=1)
    value = getattr(base, switch)
    if isinstance(value, StrEnum):
        others = [each for each in type(value) if each is not value]
    elif switch == "edition":
        others = ["no-mercy"]
    else:
        others = [not value if isinstance(value, bool) else 15 if value > 15 else value + 1]
    texts = Texts(language, "bot")
    setups = [GameSetup({"x": replace(base, **{switch: each})}, str) for each in (value, *others)]
    pages = {rules.of_preset(texts, setup, "x", solo=False)[0].text for setup in setups}
    assert len(pages) == 1 + len(others)


async def test_only_the_host_sets_switches_and_a_clash_is_refused(rig):
    await rig.lobby(2)
    await rig.choose(rig.sari, "House rules")
    await rig.play(rig.sari, "Twists")
    switch = rig.panel(rig.sari).button("⬜ Seven-O")
    assert "Only Sari" in (await rig.press(rig.budi, rig.public()[-1], switch)).toast
    press = await rig.play(rig.sari, "⬜ Partners", "⬜ Play on for places")
    assert "can't play on for places" in press.toast
    assert "🏠 Partners\n" in rig.public()[-1].text


async def test_a_mix_is_saved_under_a_name_and_offered_again(rig):
    await rig.lobby(1, "House rules")
    await rig.play(rig.sari, "Twists", "⬜ Seven-O", "‹ Back", "Save this mix")
    await rig.say(rig.sari, "x" * 17, reply_to=rig.public()[-1])
    assert "1 to 16" in rig.public()[-1].text
    await rig.say(rig.sari, "Nenek's <way>", reply_to=rig.public()[-1])
    await rig.choose(rig.sari, "Classic")
    await rig.tap(rig.sari, "Leave")

    await rig.lobby(1, "Nenek's <way>")
    assert "UNO · Nenek's <way>" in rig.public()[-1].text
    await rig.say(rig.sari, "/rules")
    assert "A 7 swaps your hand" in rig.public()[-1].text
    await rig.choose(rig.sari, "House rules")
    await rig.play(rig.sari, "Forget mix…", "Forget it", "‹ Back", "Rule set")
    assert "✓ Classic rules" in labels(rig.panel(rig.sari))
    assert not any("Nenek" in label for label in labels(rig.panel(rig.sari)))


async def test_an_operators_preset_is_on_offer(rig, tmp_path):
    (tmp_path / "party.toml").write_text("jump_in = true\nhand_size = 5\n")
    rig.overrides["rules_dir"] = tmp_path
    await rig.restart()
    await rig.lobby(1, "party")
    assert "Hand size: 5 · Jump-in" in rig.public()[-1].text


async def test_a_seven_asks_whom_to_swap_with(rig):
    await deal_with(rig, "r7 b1 b2 b3 | y1 y2 | g1 g2 g3", seven_o=True)
    await rig.play(rig.sari, "🔴 Red 7", "⇄ Budi (2)")
    assert await rig.counts() == [2, 3, 3]
    assert "Sari swapped hands with Budi" in rig.board.text


async def test_a_jump_takes_the_turn_and_a_late_one_does_nothing(rig):
    await deal_with(rig, "r1 r2 r3 | r7 r8 r9 | r1 b2 b3", jump_in=True)
    await rig.play(rig.sari, "🔴 Red 1")
    jump = rig.panel(rig.minh).button("⚡ Jump in with 🔴 Red 1")
    await rig.press(rig.minh, rig.panel(rig.minh), jump)
    assert "Your turn" in rig.panel(rig.sari).text
    assert "Too late" in (await rig.press(rig.minh, rig.panel(rig.minh), jump)).toast


async def test_a_latecomer_starts_at_the_worst_total_when_low_wins(rig):
    await deal_with(rig, "r1 | b8 b9", scoring=Scoring.LOWEST)
    await rig.tap(rig.minh, "Join")
    await rig.play(rig.sari, "🔴 Red 1", "Next round")
    assert await rig.totals() == {"Sari": 0, "Budi": 17, "Minh": 17}


async def test_a_new_partner_takes_the_empty_chair(rig):
    await deal_with(rig, "r1 | b1 | b2 | b3", partners=True)
    await rig.play(rig.sari, "🔴 Red 1")
    next_round = rig.public()[-1].button("Next round")
    await rig.play(rig.minh, "More…", "Leave…", "Leave")
    assert "Partners takes four" in rig.public()[-1].text
    assert "exactly four" in (await rig.press(rig.sari, rig.public()[-1], next_round)).toast
    await rig.tap(rig.admin, "Join")
    await rig.tap(rig.sari, "Next round")
    assert list((await rig.totals()).items()) == [
        ("Sari", 4),
        ("Budi", 0),
        ("Ayah", 4),
        ("Grandma", 0),
    ]


class TestComputers:
    @pytest.fixture(autouse=True)
    async def start(self, rig):
        await rig.lobby(1, "Add computer", "Add computer", "Hard", "Remove a computer")
        assert "Robo (Hard)" in rig.public()[-1].text
        await rig.change(lambda game: setattr(game.table, "preset_rules", Rules(jump_in=True)))
        await rig.tap(rig.sari, "Start")
        await rig.wait(10)

    async def test_a_move_takes_a_few_seconds(self, rig):
        await rig.stack("r1 b2 b3 | r7 g8 g9")
        await rig.play(rig.sari, "🔴 Red 1", flush=False)
        await rig.wait(3)
        assert await rig.counts() == [2, 3]
        await rig.wait(1)
        assert await rig.counts() == [2, 2]

    async def test_it_catches_after_a_human_delay(self, rig):
        await rig.stack("r1 b2 | g7 g8 g9")
        await rig.wait(10)
        await rig.play(rig.sari, "🔴 Red 1", flush=False)
        await rig.wait(2.5)
        assert await rig.counts() == [1, 3]
        await rig.wait(1.4)
        assert await rig.counts() == [3, 3]

    async def test_it_calls_uno(self, rig):
        await rig.stack("r1 b2 b3 | r7 g8")
        await rig.play(rig.sari, "🔴 Red 1")
        await rig.wait(10)
        assert "Robo said UNO!" in rig.board.text

    async def test_it_jumps_in(self, rig):
        await rig.stack("rS b2 b3 | rS g8 g9")
        await rig.play(rig.sari, "🔴 Red Skip", flush=False)
        await rig.wait(4)
        assert "jumped in" in rig.board.text

    async def test_computers_never_play_on_by_themselves(self, rig):
        await rig.stack("b1 b2 b3 | " + "y1 " * 12)
        await rig.wait(600)
        assert "Paused" in rig.board.text
        await rig.play(rig.sari, "More…", "Leave…", "Leave")
        assert await rig.game() is None


async def test_a_computer_stands_in_and_the_round_is_marked(rig):
    await rig.deal("b1 | r1 r2 r3")
    await rig.say(rig.budi, "/settings")
    await rig.tap(rig.budi, "A computer stands in")
    await rig.stack("r1 r2 | r7")
    await rig.change(lambda game: setattr(game.table.players[1], "timeouts", 2))
    await rig.play(rig.sari, "UNO!", "🔴 Red 1")
    await rig.wait(10)
    assert "Budi: no cards (🤖 stood in)" in rig.public()[-1].text
    await rig.say(rig.budi, "/stats")
    assert "A computer stood in for 1 round" in rig.public()[-1].text


async def test_a_seven_held_up_can_still_be_played_when_only_two_are_left(rig):
    await deal_with(rig, "r7 b1 b2 b3 | y1 y2 | g1 g2 g3", seven_o=True)
    await rig.play(rig.sari, "🔴 Red 7")
    await rig.play(rig.minh, "More…", "Leave…", "Leave")
    assert not rig.refusals()
    await rig.play(rig.sari, labels(rig.panel(rig.sari))[0])
    assert await rig.counts() == [2, 3, 0]


async def test_partners_stay_opposite_and_level_whoever_comes_and_goes(rig):
    await deal_with(rig, "r1 | b1 | b2 | b3", partners=True)
    await rig.play(rig.minh, "More…", "Leave…", "Leave")
    await rig.tap(rig.admin, "Join")
    await rig.play(rig.admin, "More…", "Leave…", "Leave")
    await rig.tap(rig.admin, "Join")
    await rig.play(rig.sari, "🔴 Red 1", "Next round")
    totals = list((await rig.totals()).items())
    assert totals == [("Sari", 4), ("Budi", 0), ("Ayah", 4), ("Grandma", 0)]


async def test_one_who_went_out_and_left_does_not_keep_the_table_from_pausing(rig):
    await deal_with(rig, "r1 | b1 b2 | b3 b4", play_on=True)
    await rig.play(rig.sari, "🔴 Red 1", "More…", "Leave…", "Leave")
    await rig.wait(260)
    assert "Paused" in rig.board.text


async def test_a_jump_ends_a_run_of_timeouts(rig):
    await deal_with(rig, "r1 r2 r3 | r7 r8 r9 | r5 b2 b3", jump_in=True)
    await rig.change(lambda game: setattr(game.table.players[2], "timeouts", 1))
    await rig.play(rig.minh, "⚡ Jump in with 🔴 Red 5")
    assert (await rig.table()).players[2].timeouts == 0


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("scoring", Scoring)
@pytest.mark.parametrize("ending", ["partners", "play_on"])
def test_the_longest_rules_fit_a_message_and_score_sides_as_the_game_does(
    ending, scoring, language
):
    on = {s: True for s in SWITCHES if isinstance(getattr(Rules(), s), bool)}
    on |= {"partners": False, "play_on": False, ending: True}
    on |= {"auto_uno": False, "wild_on_draw_card": False, "must_stack": False}
    on |= {"must_play_drawn": False, "round_seconds": 1800, "target": 2000}
    on |= {"hand_size": 10, "blank_points": 100}
    every = Rules(
        **on, scoring=scoring, stacking=Stacking.PRIORITY, blanks=1, wild_sixes=1, reverse_fours=1
    )
    texts = Texts(language, "bot")
    name = MIX + "😀" * LONGEST_NAME
    table = Table(
        id=1,
        venue=Venue(VenueKind.GROUP, -1),
        title="😀" * _LONGEST_TITLE,
        preset=name,
        preset_rules=every,
        base_rules=every,
        pace=Pace.STEADY,
        wants_match=True,
        stand_in=True,
        quiet_hours=QuietHours(zone="UTC", start=22, end=7),
    )
    for pace in Pace:
        for shown in rules.in_force(texts, table.model_copy(update={"pace": pace}), private=True):
            length = len(markup.parse(shown.text).text.encode("utf-16-le")) // 2
            assert length <= 4096
    text = "".join(part.text for part in rules.in_force(texts, table, private=True))
    assert (texts.html(f"rule-scoring-{scoring}") in text) is not every.partners
    assert (texts.html(f"rule-partners-{scoring}") in text) is every.partners
    assert (texts.html("rule-first-out-stands") in text) is every.play_on


async def test_rules_between_tables_are_those_of_the_next_one(rig):
    await rig.lobby(1, "Relaxed", "House rules")
    await rig.play(rig.sari, "Twists", "⬜ Seven-O")
    await rig.say(rig.sari, "/rules")
    at_the_table = rig.public()[-1].text
    await rig.tap(rig.sari, "Leave")
    await rig.say(rig.sari, "/rules")
    assert rig.public()[-1].text == at_the_table


async def test_switches_that_the_relaxed_pace_settles_say_so(rig):
    await rig.lobby(1, "Relaxed", "House rules")
    assert "relaxed" in (await rig.play(rig.sari, "Twists", "✅ Automatic UNO")).toast
    press = await rig.play(rig.sari, "‹ Back", "Score and time", "+ Round clock")
    assert "no round clock" in press.toast


async def test_the_board_shows_at_once_that_a_computer_stands_in(rig):
    await rig.deal("b1 b2 | r1 r2 r3")
    await rig.change(lambda game: setattr(game.table.players[1], "timeouts", 2))
    await rig.say(rig.sari, "/settings")
    await rig.tap(rig.sari, "A computer stands in")
    assert Texts("en", "bot").html("board-stand-in") in rig.board.html


async def test_one_who_returns_in_their_stand_ins_race_keeps_the_head_start(rig):
    await rig.lobby(2, "Add computer", "Start")
    await rig.stack("r1 r2 | b1 b2 b3 | g1 g2 g3")

    def stand_in_plays(game):
        game.table.stand_in, game.table.players[0].timeouts = True, 2
        rounds.advance(game, Play(0, read_cards("r1")), rig.now)
        timers.start_after_prompt(game, rig.now)
        game.table.timers[Timer.COMPUTER_UNO] = rig.now + 1000
        timers.welcome_back(game, rig.sari.id, rig.now)
        assert game.table.timers[Timer.COMPUTER_UNO] > game.table.timers[Timer.HEAD_START]

    await rig.change(stand_in_plays)
