"""A race: each team clears its own copy of one board, from one opening, at one instant."""
