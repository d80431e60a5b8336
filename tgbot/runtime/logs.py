"""Logging that never shows the token."""

import logging
from urllib.parse import quote


class _Redacting(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._secrets = {token, quote(token)}

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for secret in self._secrets:
            text = text.replace(secret, "<token>")
        return text


def set_up_logging(token: str, level: int = logging.INFO) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.getLogger("tgbot").setLevel(level)
    # It warns whenever a sweep outlasts its interval, which is harmless.
    logging.getLogger("apscheduler.scheduler").setLevel(logging.ERROR)
