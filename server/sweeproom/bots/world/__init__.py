"""A bot that works along the frontier of a world, through the public client."""
