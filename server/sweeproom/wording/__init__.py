"""Wording that the terminal, the commands and the MCP server share."""
