"""The Python client. It knows the protocol, and nothing of the server."""
