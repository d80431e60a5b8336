"""A forgotten person has one alias in each chat, in that chat's language."""

import asyncio
import re

import pytest

from tests.databases import on_both_databases, on_postgres, sql
from tests.history import play_many
from tests.tgbot.maintenance.forgetting import forget, forget_without_a_chat
from tgbot.chat.outgoing import failures
from tgbot.games import dealing, seating, service
from tgbot.games.presets import GameSetup, presets
from tgbot.maintenance import put_back
from tgbot.maintenance.forget import Forgetting
from tgbot.people import preferences
from tgbot.people.actions import Actor, Venue, VenueKind
from tgbot.store import aside
from tgbot.store.database import Store

FIRST, SECOND = "Former player", "Former player (2)"
CUT_SHORT = "document = substr(document, 1, length(document) - 1)"
ALIAS = re.compile(r'"((?:Former player|Mantan pemain|Người chơi cũ)[^"]*)"')


def aliases(url, where="1 = 1"):
    """Those in the games, in the sheets and in the records of rounds."""
    games, pads = (
        {name for (text,) in rows for name in ALIAS.findall(text)}
        for rows in (sql(url, f"SELECT document FROM {t} WHERE {where}") for t in ("games", "pads"))
    )
    forgotten = "user_id IS NULL AND computer IS NULL"
    seats = f"SELECT name FROM round_seats JOIN rounds ON rounds.id = round_id WHERE {forgotten}"
    return [games, pads, {name for (name,) in sql(url, f"{seats} AND {where}")}]


async def set_language(rig, chat_id, language):
    def change(tx):
        with preferences.chat(tx, chat_id) as chat:
            chat.language = language

    await rig.store.run(change)


async def play_a_round(rig):
    await rig.deal("r1 | b1 b2 | y5")
    await rig.play(rig.sari, "🔴 Red 1")


async def keep_score_for_minh(rig, family):
    await family.start(names="Sari, Minh")
    await family.claim(rig.minh)
    await family.say("/round Sari out; Minh 30")


async def mend(rig):
    for number in await rig.store.run(aside.numbers):
        kept = await rig.store.run(aside.get, number)
        await rig.store.run(put_back.put_back, kept, kept.document + b"}")
    await rig.flush()


async def test_each_chat_has_the_alias_in_its_own_language(rig, database_url):
    groups = {}
    for language in ("id", "vi"):
        groups[language] = rig.group = rig.telegram.add_group(language, rig.users, [rig.admin])
        await play_a_round(rig)
        await set_language(rig, rig.group.id, language)
    await forget(rig, rig.budi)
    assert aliases(database_url, f"chat_id = {groups['id'].id}") == [{"Mantan pemain"}] * 3
    assert aliases(database_url, f"chat_id = {groups['vi'].id}") == [{"Người chơi cũ"}] * 3


@on_both_databases
async def test_two_people_are_told_apart_in_the_same_way_everywhere(rig, family, database_url):
    await play_a_round(rig)
    await keep_score_for_minh(rig, family)
    await forget(rig, rig.budi)
    await forget(rig, rig.minh)
    assert aliases(database_url) == [{FIRST, SECOND}] * 3
    assert family.totals() == {"Sari": 30, SECOND: 0}
    await family.say("/history")
    assert family.last.text.count(f"{SECOND} 0") == 2
    await family.say("/stats")
    rounds_played = re.findall(r"\. (Former.*)\n.*\nRounds won: 0 of (\d)", family.last.text)
    assert dict(rounds_played) == {FIRST: "1", SECOND: "2"}


async def test_a_numbered_alias_can_be_typed_in_a_round(rig, family):
    await play_a_round(rig)
    await keep_score_for_minh(rig, family)
    await forget(rig, rig.budi)
    await forget(rig, rig.minh)
    await family.say(f"/round Sari 7; {SECOND} out")
    assert family.totals() == {"Sari": 30, SECOND: 7}


async def test_someone_who_left_and_came_back_after_a_rematch_has_one_alias(rig, database_url):
    await rig.deal("r1 | b1 b2 | y5", "One round")
    await rig.play(rig.sari, "🔴 Red 1")
    await rig.say(rig.budi, "/leave")
    await rig.tap(rig.sari, "Rematch")
    game_id = (await rig.table()).id
    await rig.store.run(service.execute, Actor(rig.budi.id, "Budi"), game_id, seating.Join())
    await rig.change(lambda game: setattr(game.table.players[-1], "has_played", True))
    await forget(rig, rig.budi)
    assert aliases(database_url) == [{FIRST}] * 3


async def test_someone_who_never_played_in_a_chat_uses_up_no_number(rig, database_url):
    await play_a_round(rig)
    await rig.say(rig.grandma, "/help")
    await forget(rig, rig.grandma)
    await forget(rig, rig.budi)
    assert aliases(database_url) == [{FIRST}] * 3


@on_both_databases
async def test_an_alias_that_the_chat_did_not_count_is_not_given_again(rig, family):
    await family.start(names=f"Sari, {FIRST}")
    await family.say(f"/round Sari out; {FIRST} 5")
    await family.tap("More…", "End early…", "End the game")
    await keep_score_for_minh(rig, family)
    await forget(rig, rig.minh)
    assert family.totals() == {"Sari": 30, SECOND: 0}


@on_both_databases
async def test_the_alias_outlasts_rollbacks_restarts_and_a_new_chat_id(rig, database_url):
    def rolled_back(tx, work):
        work.step(tx)
        raise InterruptedError

    await play_many(rig, 10)
    work = Forgetting(rig.budi.id)
    while not aliases(database_url)[0]:
        with pytest.raises(InterruptedError):
            await rig.store.run(rolled_back, work)
        work = await rig.store.run(work.step)
    await forget_without_a_chat(rig.store, rig.minh.id)
    await set_language(rig, rig.group.id, "id")
    await rig.store.run(failures.move_to_supergroup, rig.group.id, -1009)
    await forget_without_a_chat(rig.store, rig.budi.id)
    assert aliases(database_url) == [{FIRST, SECOND}] * 3


@on_postgres
async def test_two_workers_do_not_give_out_the_same_alias(rig, family, database_url):
    await keep_score_for_minh(rig, family)
    await rig.deal("r1 | b1 b2")
    await rig.play(rig.sari, "🔴 Red 1")
    other = Store(database_url, lambda: rig.now)
    await other.open()
    await asyncio.gather(
        forget_without_a_chat(rig.store, rig.budi.id), forget_without_a_chat(other, rig.minh.id)
    )
    await other.close()
    assert aliases(database_url)[1] == {FIRST, SECOND}


@on_both_databases
@pytest.mark.logs_errors
async def test_a_sheet_that_is_put_back_gets_the_alias_of_its_chat(rig, family, database_url):
    await play_a_round(rig)
    await keep_score_for_minh(rig, family)
    await forget(rig, rig.budi)
    sql(database_url, f"UPDATE pads SET {CUT_SHORT} WHERE open_thread = 0")
    await forget(rig, rig.minh)
    await mend(rig)
    assert family.totals() == {"Sari": 30, SECOND: 0}


@pytest.mark.logs_errors
async def test_putting_a_game_back_leaves_the_rounds_of_someone_who_came_back(rig, database_url):
    await play_many(rig, 1)
    sql(database_url, f"UPDATE games SET {CUT_SHORT}")
    await forget(rig, rig.budi)
    await play_a_round(rig)
    await mend(rig)
    assert sql(database_url, "SELECT name FROM round_seats WHERE seat = 1 ORDER BY id") == [
        (FIRST,),
        ("Budi",),
    ]


@pytest.mark.logs_errors
async def test_settings_that_are_put_back_do_not_set_the_count_back(rig, database_url):
    await play_a_round(rig)
    sql(database_url, f"UPDATE chats SET {CUT_SHORT} WHERE id = {rig.group.id}")
    await forget(rig, rig.budi)
    await mend(rig)
    (stored,) = sql(database_url, f"SELECT document FROM chats WHERE id = {rig.group.id}")
    assert preferences.Chat.model_validate_json(stored[0]).aliases_given == 1


@pytest.mark.parametrize(("language", "alias"), [("id", "Mantan pemain"), (None, FIRST)])
async def test_a_game_with_no_chat_goes_by_its_host(rig, database_url, language, alias):
    host, *guests = (Actor(user.id, user.name) for user in rig.users)
    await set_language(rig, host.id, language)
    setup = GameSetup(presets(), lambda: "secret")
    opened = await rig.store.run(service.open_or_join, host, Venue(VenueKind.NO_CHAT), setup)
    commands = [(guest, seating.Join()) for guest in guests] + [(host, dealing.Start())]
    for actor, command in commands + [(guest, seating.Leave()) for guest in guests]:
        await rig.store.run(service.execute, actor, opened.state.table.id, command)
    for guest in guests[:2]:
        await forget_without_a_chat(rig.store, guest.id)
    assert aliases(database_url) == [{alias, f"{alias} (2)"}] * 3
