"""Getting updates from Telegram to their handlers, once each and in order."""
