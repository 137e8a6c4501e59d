"""The game in a terminal, on the Python client."""
