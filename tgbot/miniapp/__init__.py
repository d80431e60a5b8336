"""The front end that is a page in Telegram: its server here, and the page itself in page/."""
