"""Who is in a room: seats, tokens, the host and chat."""
