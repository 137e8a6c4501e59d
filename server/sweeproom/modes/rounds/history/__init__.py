"""Ended rounds: their moves, summaries and boards."""
