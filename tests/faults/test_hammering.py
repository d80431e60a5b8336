"""One person's flood holds up neither their own table nor any other."""

import pytest

from tests.family import CARDS
from tests.faults.simulated_players import move_on
from tests.player import to_move
from tests.repeats import some_of
from tests.rig import CARD_LABEL, labels
from tgbot.chat.handlers.context import BotContext
from tgbot.rate_limit import MOST_REMEMBERED, TokenBucket
from tgbot.store.database import StoreError

HANDS = "r1 r2 r3 r4 r6 | r7 r8 r9 r0 r1"
LONG_HANDS = " | ".join(["r1 r2 r3 r4 r5 r6 r7 r8 r9 " * 3] * 2)
TOO_FAST = "Too fast! That tap did nothing. Wait a moment."


def command(rig, user, text):
    name, _, rest = text.partition(" ")
    rig.telegram.say(user, rig.group, f"{name}@{rig.telegram.username} {rest}")


async def share_the_budget(rig):
    rig.telegram.quirks.ephemerals_share_budget = True
    rig.overrides["ephemeral_budget"] = "shared"
    await rig.restart()


async def test_taps_beyond_a_burst_are_refused_at_no_cost_and_for_that_person_only(rig):
    await rig.deal(HANDS)
    sent = len(rig.public_history())
    presses = [rig.telegram.press(rig.minh, rig.board, "UNO!") for _ in range(90)]
    await rig.play(rig.sari, "🔴 Red 1")
    assert [press.toast == TOO_FAST for press in presses] == [False] * 60 + [True] * 30
    assert await rig.counts() == [4, 5]
    assert len(rig.public_history()) == sent + 1
    await rig.wait(0.1)
    assert (await rig.tap(rig.minh, "UNO!")).toast != TOO_FAST


async def test_eight_keys_a_second_are_never_refused(rig, family):
    await family.start()
    await family.tap("Minh", CARDS)
    keypad = family.keypad()
    for key in ["🃏7", "⌫"] * 75:
        assert (await rig.press(rig.sari, keypad, key, flush=False)).toast != TOO_FAST
        await rig.wait(0.125)


async def test_a_flood_of_messages_gets_one_warning(rig, family):
    await family.start("No target", names="Sari, Budi")
    for _ in range(80):
        command(rig, rig.sari, "/round Sari out; Budi 1")
    await rig.flush()
    assert family.totals()["Sari"] == 30
    assert sum("Too fast, Sari!" in text for text in rig.public_history()) == 1


async def test_messages_that_piled_up_during_downtime_all_count(rig, family):
    await family.start("No target", names="Sari, Budi")
    await rig.stop()
    for _ in range(50):
        rig.now += 2000
        command(rig, rig.sari, "/round Sari out; Budi 1")
    await rig.start()
    await rig.flush()
    assert family.totals()["Sari"] == 50


async def test_talk_that_an_admin_bot_overhears_is_not_counted(rig):
    rig.telegram.add_bot(rig.group, by=rig.admin, admin=True)
    for _ in range(50):
        rig.telegram.say(rig.sari, rig.group, "ha")
    await rig.say(rig.sari, "/help")
    assert "How to play" in rig.public()[-1].text
    assert not any("Too fast" in text for text in rig.public_history())


async def test_only_a_few_files_are_fetched(rig):
    for _ in range(20):
        rig.telegram.upload(rig.sari, rig.telegram.private(rig.sari), "a.csv", b"A,B\n1,2\n")
    await rig.flush()
    assert sum(call.method == "getFile" for call in rig.telegram.calls) == 5


async def test_retries_during_an_outage_use_up_no_allowance(rig, family, monkeypatch):
    await family.start(names="Sari, Budi")
    failures, type_it = iter(range(40)), BotContext.on_message

    async def failing(*arguments):
        if next(failures, None) is not None:
            raise StoreError("away")
        await type_it(*arguments)

    monkeypatch.setattr(BotContext, "on_message", failing)
    monkeypatch.setattr("tgbot.chat.incoming.queues.RETRY_SECONDS", 0)
    await family.say("/round Sari out; Budi 7")
    assert family.totals()["Sari"] == 7


def test_memory_is_bounded_and_a_hammerer_is_not_forgotten():
    bucket = TokenBucket(1, 1000)
    assert bucket.take(0, now=0)
    for other in range(1, 3 * MOST_REMEMBERED):
        assert bucket.take(other, now=0)
        assert not bucket.take(0, now=0)
    assert len(bucket.until_full) == MOST_REMEMBERED
    assert bucket.take(0, now=2000)
    assert len(bucket.until_full) == 1


async def test_my_hand_still_lists_the_cards_when_it_opens_no_panel(rig):
    await share_the_budget(rig)
    await rig.deal(HANDS)
    await rig.wait(20)
    presses = [rig.telegram.press(rig.sari, rig.board, "My hand") for _ in range(40)]
    await rig.flush()
    assert {press.toast for press in presses} == {"🔴 Red 1, 2, 3, 4, 6"}
    assert sum(press.ephemerals_sent for press in presses) <= 2
    assert not rig.refusals()
    await rig.play(rig.sari, "🔴 Red 1")
    assert await rig.counts() == [4, 5]


def tap_newest(rig, label, among=""):
    showing = [m for m in rig.public() if label in labels(m) and among in m.text]
    rig.telegram.press(rig.minh, showing[-1], label)


def join_and_leave(rig):
    rig.telegram.press(rig.minh, rig.board, "Join")
    command(rig, rig.minh, "/leave")


def leaf_through_the_sheet(rig):
    tap_newest(rig, "More…", among="📝")


PESTS = {
    "my-hand": lambda rig: rig.telegram.press(rig.budi, rig.board, "My hand"),
    "more": lambda rig: rig.telegram.press(rig.minh, rig.board, "More…"),
    "uno": lambda rig: command(rig, rig.minh, "/uno"),
    "help-and-rules": lambda rig: [command(rig, rig.minh, text) for text in ("/help", "/rules")],
    "join-and-leave": join_and_leave,
    "sheet-menu": leaf_through_the_sheet,
}


async def play_beside(rig, pest, seconds):
    """Returns the longest that a prompt took, and that the board went without news."""
    start = moved_at = rig.now
    slowest = stalest = 0
    answered = None
    while rig.now < start + seconds * 1000:
        pest(rig)
        await rig.wait(0.5)
        drawn_at = int(1000 * (rig.board.edited_at or rig.board.sent_at))
        stalest = max(stalest, rig.now - max(drawn_at, start))
        slowest = max(slowest, rig.now - moved_at)
        user, panel = to_move(rig, [each for each in rig.users[:2] if each != answered])
        if user and rig.now - moved_at >= 2000:
            card = next(label for label in labels(panel) if CARD_LABEL.match(label))
            await rig.press(user, panel, card, flush=False)
            answered, moved_at = user, rig.now
    return slowest / 1000, stalest / 1000


@pytest.mark.parametrize("shared", [False, True], ids=["separate", "shared"])
@pytest.mark.parametrize("pest", some_of(PESTS))
async def test_the_board_and_the_prompts_get_past_a_pest(rig, family, pest, shared):
    if shared:
        await share_the_budget(rig)
    await family.start()
    await rig.deal(LONG_HANDS)
    rig.telegram.calls.clear()
    prompt, board = await play_beside(rig, PESTS[pest], seconds=45)
    assert prompt <= (7 if shared else 2.5)
    assert board <= (30 if shared else 18)
    assert not [call for call in rig.refusals() if call.status == 429]


async def test_another_table_does_not_notice(rig):
    await rig.deal(HANDS)
    pest, board = rig.sari, rig.board
    move_on(rig, "Next door")
    await rig.deal(LONG_HANDS)

    def hammer(rig):
        for _ in range(30):
            rig.telegram.press(pest, board, "My hand")

    prompt, behind = await play_beside(rig, hammer, seconds=10)
    assert prompt <= 2.5
    assert behind <= 4


async def test_a_sheet_of_thousands_of_rounds_cannot_be_hammered(rig, family):
    family.chat = rig.telegram.private(rig.sari)
    await family.upload("old.csv", b"Ann,Bob\n" + b"10,0\n0,7\n" * 4000)
    await family.tap("Import")
    await family.say("/history")
    presses = [rig.telegram.press(rig.sari, family.last, "1") for _ in range(40)]
    await rig.settle()
    assert 5 < sum(press.toast != TOO_FAST for press in presses) < 20
