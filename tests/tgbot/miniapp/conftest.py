import pytest

from tgbot.miniapp import server


@pytest.fixture(autouse=True)
def any_rate(monkeypatch):
    """The rig's clock stands still, so a page would soon use up its allowance of messages."""
    monkeypatch.setattr(server, "MESSAGE_BURST", 1_000_000)
