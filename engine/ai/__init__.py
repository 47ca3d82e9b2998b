"""The computer's play. It decides from a player's view alone."""
