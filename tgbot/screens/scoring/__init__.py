"""The scorekeeper's screens. A real table has no secrets, so they get the whole pad."""
