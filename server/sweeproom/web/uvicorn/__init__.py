"""Subclasses of uvicorn's protocols, for `sweeproom serve`."""
