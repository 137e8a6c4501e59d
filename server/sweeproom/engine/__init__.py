"""A durable actor: it decides requests in turns, stores their events, and only then answers."""
