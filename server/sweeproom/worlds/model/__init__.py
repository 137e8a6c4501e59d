"""A world as it is stored and as it is seen: events, state, pages, codec and views."""
