"""Programs that play through the public client."""
