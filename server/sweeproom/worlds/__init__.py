"""The endless world on the engine: a sibling of `rooms`, whose board is kept in pages."""
