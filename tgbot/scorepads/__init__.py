"""Score pads for games with real cards. Front ends go through `service`."""
