"""The server's own bots: a teammate or a rival for whoever has nobody to play with."""
