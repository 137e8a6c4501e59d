"""The rules of each way to play."""
