"""Computer players, which see only their own view."""
