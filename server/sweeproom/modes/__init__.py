"""The ways to play. Each gives its rules to the one room in `rooms/`."""
