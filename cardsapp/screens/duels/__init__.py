"""The list of the player's finished duels."""
