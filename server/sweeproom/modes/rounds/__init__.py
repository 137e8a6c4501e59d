"""What co-op, races and the daily board share: a round's state, restart, hints and history."""
