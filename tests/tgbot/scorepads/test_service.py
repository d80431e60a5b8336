"""Keeping a score through the service alone, with no Telegram and no chat listening."""

import pytest

from scorekeeper.sheet import Hand, HandKind
from tgbot.people.actions import Actor, Refusal, Venue, VenueKind
from tgbot.scorepads import round_entry, service, settings, typed_rounds, undo
from tgbot.scorepads.storage import PADS
from tgbot.store.database import Store

SARI, STRANGER = Actor(1, "Sari"), Actor(2, "Dewi")
VENUE = Venue(VenueKind.GROUP, -5)


@pytest.fixture
async def store(tmp_path):
    store = Store(f"sqlite:///{tmp_path / 'uno.db'}", lambda: 1000)
    await store.open()
    yield store
    await store.close()


@pytest.fixture
async def pad(store):
    return await store.run(service.keep_score, SARI, VENUE, "Sari, Budi, Minh")


async def test_a_game_is_scored_to_its_end(store, pad):
    async def give(command):
        return await store.run(service.execute, SARI, pad.id, command)

    await give(settings.SetTarget(text="100"))
    result = await give(typed_rounds.TypeRound(text="Sari out; Budi 60; Minh oops"))
    assert [whose for whose, _ in result.complaints] == ["Minh"]
    wild = Hand(kind=HandKind.CARDS, cards=["wild"])
    result = await give(round_entry.EnterHand(serial=result.serial, seat=3, hand=wild))
    assert result.toast.key == "toast-saved"
    assert [(line.name, line.total) for line in result.state.standings.winners] == [("Sari", 110)]


@pytest.mark.parametrize(
    ("actor", "command", "how", "key"),
    [
        (STRANGER, undo.Undo(), {}, "refusal-not-your-sheet"),
        (SARI, undo.Undo(), {"token": 99}, "refusal-old-button"),
        (SARI, undo.Undo(), {"venue": Venue(VenueKind.GROUP, -6)}, "refusal-old-button"),
        (SARI, typed_rounds.TypeRound(text="Sari out; Budi out"), {}, "problem-one-ending"),
    ],
)
async def test_a_refusal_saves_nothing_even_if_the_caller_commits(
    store, pad, actor, command, how, key
):
    def refused(tx):
        with pytest.raises(Refusal) as caught:
            service.execute(tx, actor, pad.id, command, **how)
        return caught.value.toast.key

    assert await store.run(refused) == key
    assert (await store.run(PADS.get, pad.id)).model_dump() == pad.model_dump()


async def test_a_pad_needs_a_chat_or_strangers_would_share_it(store):
    with pytest.raises(ValueError, match="belongs to a chat"):
        await store.run(service.keep_score, SARI, Venue(VenueKind.NO_CHAT), "Sari, Budi")
