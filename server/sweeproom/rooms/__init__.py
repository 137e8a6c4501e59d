"""Rooms: their state, the decisions on it, and the loop that stores and announces them."""
