"""Jobs that change games, score pads and settings together."""
