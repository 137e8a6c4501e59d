"""Boards as people write them."""
