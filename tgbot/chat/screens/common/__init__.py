"""What several screens share, and screens that belong to no game or pad."""
