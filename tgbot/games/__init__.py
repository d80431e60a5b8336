"""Games that the bot deals. Front ends go through `service`."""
