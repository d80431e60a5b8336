"""Converting the documents of format 1. It works on plain JSON, and imports no model."""
