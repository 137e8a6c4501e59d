"""Contests between programs, game after game, through the public client."""
