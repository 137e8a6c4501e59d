"""Lasting players: their keys, their records and their games. It knows no room."""
