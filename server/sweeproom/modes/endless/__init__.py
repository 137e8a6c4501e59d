"""The endless world, whose board is kept in pages beside its snapshot."""
