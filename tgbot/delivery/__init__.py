"""Updates in; slots, the flood budget and retries out."""
