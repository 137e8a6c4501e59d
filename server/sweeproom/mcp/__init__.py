"""An MCP server that gives a language model one seat, on the Python client."""
