"""Pure functions from what may be seen to a text and a keyboard."""
