"""`unotable doctor`: checks of the set-up, and a trial of what is not known about Telegram."""
