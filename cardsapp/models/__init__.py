"""Qt models over the engine's state."""
