"""Files are read in a child process, within limits. tests/bench/imports.py has the figures."""

import asyncio
import json
import os
import pickle
import sys
from asyncio.subprocess import DEVNULL, PIPE

import pytest

from scorekeeper.files import child_process, exporting
from scorekeeper.files.adding_up import add_up
from scorekeeper.files.child_process import read_in_child
from scorekeeper.files.importing import read_file
from scorekeeper.problems import Problem
from tests.scorekeeper.files import jobs
from tests.scorekeeper.files.shapes import SCORES, USELESS, sheet_of, workbook
from tgbot.chat.handlers import sheet_import
from tgbot.texts import Texts, languages

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has every limit")
SMALL = b"Ann,Bob\n30,0\n0,45\n"


async def refusal(*job):
    with pytest.raises(Problem) as caught:
        await read_in_child(*job)
    for language in languages():
        assert Texts(language, "").plain(f"problem-{caught.value.code}", **caught.value.values)
    return caught.value.code


async def hanging(path):
    """A read that has begun and will not end, and the id of its process."""
    task = asyncio.create_task(read_in_child(jobs.hang, bytes(path)))
    while not (task.done() or os.access(path, os.F_OK)):  # noqa: ASYNC110
        await asyncio.sleep(0.02)
    return task, int(path.read_text())


def assert_gone(pid):
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


@pytest.mark.parametrize("kind", exporting.WRITERS)
async def test_the_longest_sheet_reads_the_same_in_a_child(kind):
    sheet = sheet_of(10_000, ["Ann", "Bob", "Cy", "Di"])
    read = await read_in_child(read_file, exporting.WRITERS[kind](sheet, exporting.Labels()))
    scores = [[list(each.scores.values()) for each in s.rounds] for s in (sheet, read.sheet)]
    assert scores[0] == scores[1]


@on_linux
@pytest.mark.parametrize("shape", USELESS)
async def test_a_useless_file_is_refused_with_a_cause(shape):
    assert await refusal(read_file, USELESS[shape]()) not in ("file-not-read", "file-damaged")


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (SMALL, [6]),
        (workbook([["Our games"], [], *SCORES]), [10]),
        (exporting.as_json(sheet_of(3, "AB"), exporting.Labels()), [6]),
        (b"1,2\n3,4\n", []),
        (workbook([[1, 2], [3, 4]]), []),
    ],
    ids=["csv", "xlsx", "json", "csv-without-names", "xlsx-without-names"],
)
def test_only_a_file_that_begins_with_scores_asks_for_more_time(data, told):
    asked = []
    try:
        read_file(data, asked.append)
    except Problem as problem:
        assert (problem.code, told) == ("sheet-no-table", [])
    assert asked == told


@on_linux
async def test_processor_time_is_limited_by_the_number_of_cells():
    assert await refusal(jobs.compute, b"", 0, 2) == "file-too-slow"
    assert await read_in_child(jobs.compute, b"", 10_000, 2) == "done"


@on_linux
async def test_memory_is_limited():
    assert await refusal(jobs.allocate, b"") == "file-too-much-memory"


async def test_real_time_is_limited(tmp_path, monkeypatch):
    monkeypatch.setattr(child_process, "WALL_SECONDS", 0.5)
    assert await refusal(jobs.hang, bytes(tmp_path / "pid")) == "file-too-slow"


@on_linux
async def test_cancelling_kills_the_child(tmp_path):
    task, pid = await hanging(tmp_path / "pid")
    task.cancel()
    await asyncio.wait([task])
    assert_gone(pid)


async def test_a_child_that_nobody_kills_ends_by_itself(tmp_path):
    command = (sys.executable, "-m", "scorekeeper.files.child_main", "2")
    child = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stderr=PIPE, stdout=DEVNULL)
    _, said = await child.communicate(pickle.dumps((jobs.hang, bytes(tmp_path / "pid"), ())))
    assert (child.returncode, said[:7]) == (1, b"Timeout")


async def test_a_file_is_refused_while_every_reader_is_busy(tmp_path, monkeypatch):
    monkeypatch.setattr(child_process, "QUEUE_SECONDS", 0.05)
    tasks = [(await hanging(tmp_path / str(n)))[0] for n in range(child_process.AT_ONCE)]
    assert await refusal(add_up, SMALL) == "file-busy"
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)
    assert (await read_in_child(add_up, SMALL)).totals == {"Ann": 30, "Bob": 45}


async def test_the_child_does_not_inherit_the_token(monkeypatch):
    monkeypatch.setenv("UNOTABLE_TOKEN", "1:secret")
    assert "1:secret" not in (await read_in_child(jobs.environment, b"")).values()


async def test_a_crash_is_logged_and_not_blamed_on_the_file(caplog):
    assert await refusal(jobs.crash, b"") == "file-not-read"
    assert "RuntimeError: a bug" in caplog.text


def test_endless_names_are_cut_before_they_reach_the_bot():
    long = "a" * 100_000
    from_csv = read_file(f"{long},Bob,{long}b\n30,0,lucky\n0,45,lucky\n".encode())
    from_json = read_file(exporting.as_json(sheet_of(1, [long, "Bob"]), exporting.Labels()))
    texts = [
        from_csv.sheet.seats[0].name,
        *from_csv.tables[0].ignored,
        from_json.sheet.seats[0].name,
    ]
    assert list(map(len, texts)) == [500] * 3


def test_a_round_cannot_have_more_winners_than_players():
    document = json.loads(exporting.as_json(sheet_of(1, "AB"), exporting.Labels()))
    document["sheet"]["rounds"][0]["winners"] = [1] * 3
    with pytest.raises(Problem, match="json-damaged"):
        read_file(json.dumps(document).encode())


def test_an_upload_ends_within_fifty_seconds():
    assert (
        sheet_import.DOWNLOAD_SECONDS + child_process.QUEUE_SECONDS + child_process.WALL_SECONDS
        < 50
    )
