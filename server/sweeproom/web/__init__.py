"""The Starlette app, and the uvicorn server that runs it."""
