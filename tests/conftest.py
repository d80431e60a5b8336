import logging
import os
import shutil

import pytest

from tests.family import Family
from tests.rig import Rig


@pytest.fixture
async def rig(tmp_path, caplog, request):
    async with Rig(tmp_path / "unotable.db") as rig:
        yield rig
    assert not [text for text in rig.public_history() if '"move:' in text or '"pick:' in text]
    if not request.node.get_closest_marker("logs_errors"):
        errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
        assert not errors


@pytest.fixture(scope="session")
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    return path or pytest.skip("Chromium is not installed")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("UNOTABLE_NO_SKIPS"):
        report.outcome = "failed"
    return report


@pytest.fixture
def family(rig):
    return Family(rig)
