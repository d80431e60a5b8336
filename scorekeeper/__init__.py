"""Scoring for games played with real cards. It knows neither Telegram nor the database."""

__all__: list[str] = []
