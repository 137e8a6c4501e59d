"""The rules of the endless world, with no I/O, clock or global randomness."""
