"""What the chat remembers about how it shows a game or a score pad."""
