"""Deciding which messages to send, and sending them within Telegram's limits."""
