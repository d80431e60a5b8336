"""Data only: rule sets and texts. Installed as `unotable_config`."""
