"""The fake Telegram's side of a webhook."""

import pytest

from tgbot.fake_telegram import Telegram
from tgbot.fake_telegram.refusals import Refusal


@pytest.mark.parametrize("url", ["", "ftp://127.0.0.1/", "http://user@127.0.0.1/", "http://["])
async def test_a_webhook_must_be_plain_http_on_loopback(url):
    with pytest.raises(Refusal, match="bad webhook"):
        await Telegram().webhook.set(url, None)
