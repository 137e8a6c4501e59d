"""A room's state, its events, their stored form, and what players see of them."""
