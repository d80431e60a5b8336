"""What people and groups choose for themselves, and forgetting a person."""
