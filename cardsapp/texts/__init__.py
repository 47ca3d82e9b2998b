"""What the engine's values are called in the player's language."""
