"""Requests that need the solver: hints and no-guess boards."""
