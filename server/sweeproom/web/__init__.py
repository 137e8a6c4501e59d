"""The Starlette app, which runs on any ASGI server."""
