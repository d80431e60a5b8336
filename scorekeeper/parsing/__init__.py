"""Reading hands and rounds as people type them."""
