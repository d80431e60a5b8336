"""Putting the bot together, and keeping it running."""
