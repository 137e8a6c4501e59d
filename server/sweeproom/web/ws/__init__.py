"""The WebSocket endpoint, on any ASGI server."""
