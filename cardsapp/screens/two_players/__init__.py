"""Setting up a duel between two people."""
