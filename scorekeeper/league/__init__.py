"""Many games, added up: leaderboards, head-to-head and ratings. None of it is stored."""
