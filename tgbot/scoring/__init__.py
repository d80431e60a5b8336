"""Keeping score in a chat: a pad is a score sheet, and what is being written on it."""
