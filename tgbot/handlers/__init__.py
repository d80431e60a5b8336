"""Read an update, call one use case in one transaction, and answer."""
