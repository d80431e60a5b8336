"""The front end that is made of messages and buttons."""
