"""Pure functions that turn what may be seen into text and buttons."""
