import logging
import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from playwright.async_api import async_playwright

from tests.browser import QUIET
from tests.databases import Cluster, find_programs
from tests.family import Family
from tests.pages import Pages
from tests.private_tables import PrivateTables
from tests.rig import Rig


def pytest_addoption(parser):
    parser.addoption(
        "--database",
        choices=["sqlite", "postgres"],
        default="sqlite",
        help="for tests that name none",
    )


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


@pytest.fixture
async def rig(tmp_path, database_url, caplog, request):
    rig = Rig(tmp_path / "unotable.db")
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


@pytest.fixture
async def browser(chromium):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=QUIET)
        yield browser
        await browser.close()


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
