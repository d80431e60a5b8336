"""Reading and writing score sheets as CSV, xlsx and JSON files."""
