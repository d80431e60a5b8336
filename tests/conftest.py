import asyncio
import gc
import logging
import os
import shutil
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from playwright.async_api import async_playwright

from tests.browser import QUIET
from tests.databases import Cluster, find_programs
from tests.family import Family
from tests.pages import Pages
from tests.private_tables import PrivateTables
from tests.rig import Rig
from tgbot.store.sqlite import Sqlite

_WAITS_BEGIN_BY = 0.7  # of a run, so that none is still going when the rest have ended


def pytest_addoption(parser):
    parser.addoption(
        "--database",
        choices=["sqlite", "postgres"],
        default="sqlite",
        help="for tests that name none",
    )


def pytest_xdist_auto_num_workers():
    """Two more than the cores, since about two at a time are waiting in real time."""
    return int(os.environ.get("PYTEST_XDIST_AUTO_NUM_WORKERS") or (os.cpu_count() or 1) + 2)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """In a parallel run, spread the tests that wait among those that keep a core busy."""
    if not hasattr(config, "workerinput"):
        return
    place = {item: number for number, item in enumerate(items)}
    waiting = [item for item in items if _waits(item)]
    busy = [place[item] for item in items if "rig" in item.fixturenames and not _waits(item)]
    Random(0).shuffle(waiting)  # the longest are neighbours, and every worker must agree
    for number, item in enumerate(waiting if busy else ()):
        place[item] = busy[int(len(busy) * _WAITS_BEGIN_BY * number / len(waiting))]
    items.sort(key=place.get)


def _waits(item):
    return item.path.name.endswith("kills.py") or {"browser", "live"} & set(item.fixturenames)


def pytest_collection_finish():
    """The modules and the tests are never garbage, so collections need not go through them."""
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.fixture(scope="session")
def cluster():
    programs = find_programs() or pytest.skip("PostgreSQL is not installed")
    with TemporaryDirectory() as folder:  # the server's user could not enter pytest's own
        cluster = Cluster(programs, Path(folder))
        cluster.start()
        yield cluster
        cluster.stop()


@pytest.fixture
def database_url(request, tmp_path):
    if getattr(request, "param", request.config.getoption("database")) == "postgres":
        return request.getfixturevalue("cluster").new_database()
    return f"sqlite:///{tmp_path / 'unotable.db'}"


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    backend = Sqlite(tmp_path_factory.mktemp("migrated") / "unotable.db")
    backend.open()
    backend.db.close()
    return backend.path


@pytest.fixture
async def rig(tmp_path, database_url, migrated_sqlite, caplog, request):
    rig = Rig(tmp_path / "unotable.db")
    if database_url == f"sqlite:///{rig.database}" and not rig.database.exists():
        shutil.copy(migrated_sqlite, rig.database)
    rig.overrides["database_url"] = database_url
    async with rig:
        yield rig
    assert not [text for text in rig.public_history() if '"move:' in text or '"pick:' in text]
    if not request.node.get_closest_marker("logs_errors"):
        errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
        assert not errors


@pytest.fixture(scope="session")
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    return path or pytest.skip("Chromium is not installed")


@pytest.fixture(scope="session")
async def shared_browser(chromium):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=QUIET)
        yield browser
        await browser.close()


@pytest.fixture
async def browser(shared_browser):
    """A test's pages, and all that they store, go when it ends."""
    yield shared_browser
    for context in shared_browser.contexts:
        await context.close()


@pytest.fixture(autouse=True)
async def no_leftover_tasks():
    """Tests share one event loop, as they share the browser, so each must leave it as it was."""
    before = asyncio.all_tasks()
    yield
    left = asyncio.all_tasks() - before - {asyncio.current_task()}
    for task in left:
        task.cancel()
    if left:
        await asyncio.wait(left)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("UNOTABLE_NO_SKIPS"):
        report.outcome = "failed"
    return report


@pytest.fixture
def family(rig):
    return Family(rig)


@pytest.fixture
async def pages(rig):
    await rig.turn_app_on()
    async with Pages(rig) as pages:
        yield pages


@pytest.fixture
def private(rig):
    return PrivateTables(rig)
