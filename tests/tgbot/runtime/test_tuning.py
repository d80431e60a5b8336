import asyncio
import gc
import subprocess
import sys
import weakref

import pytest

from tests.process import until
from tgbot.runtime import tuning

ASK_FOR_FILES = """
import resource, sys
from tgbot.runtime.tuning import allow_open_files
resource.setrlimit(resource.RLIMIT_NOFILE, (100, 200))
allow_open_files(int(sys.argv[1]))
print(resource.getrlimit(resource.RLIMIT_NOFILE)[0])
"""


@pytest.mark.parametrize(("wanted", "allowed"), [(50, 100), (150, 150), (300, 200)])
def test_the_limit_on_open_files_is_raised_as_far_as_the_system_allows(wanted, allowed):
    command = [sys.executable, "-c", ASK_FOR_FILES, str(wanted)]
    child = subprocess.run(command, capture_output=True, text=True, check=True)
    assert int(child.stdout) == allowed
    assert ("allows only 200 open files" in child.stderr) == (wanted > allowed)


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.mark.parametrize(("busy_for", "asked"), [(0, 2), (3, 5), (1000, 8)])
async def test_old_garbage_is_collected_after_a_quiet_while_or_else_at_last(
    monkeypatch, busy_for, asked
):
    monkeypatch.setattr(tuning, "_YOUNG_SECONDS", 1 / 128)
    monkeypatch.setattr(tuning, "_LEAST_SECONDS", 2 / 128)
    monkeypatch.setattr(tuning, "_MOST_SECONDS", 8 / 128)
    thresholds, cycle, times = gc.get_threshold(), Cycle(), []
    gc.collect()  # which makes it old
    alive = weakref.ref(cycle, lambda _: collector.cancel())
    del cycle

    def is_busy():
        times.append(alive() is not None)
        return len(times) <= busy_for

    collector = asyncio.create_task(tuning.collect_garbage(is_busy))
    await until(collector.done)
    assert times == [True] * asked
    assert gc.get_threshold() == thresholds
