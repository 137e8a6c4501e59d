"""The daily board: one race a day, the same in every room, and its table of results."""
