"""Racing programs against each other, game after game, through the public client."""
