"""The store that several nodes can share. Only this package needs the `redis` extra."""
