"""The Telegram bot. Its public surface is the `unotable` command; no module here is an API."""

__all__: list[str] = []
