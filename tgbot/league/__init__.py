"""A chat's league and a person's record, from the listings of their past games."""
