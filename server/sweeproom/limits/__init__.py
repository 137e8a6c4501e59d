"""Ceilings on rates, memory, connections and unsent bytes."""
