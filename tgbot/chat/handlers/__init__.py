"""Turning each update into a command, and answering it."""
