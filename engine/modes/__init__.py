"""The ways to play. Each mode sets up both seats of its duels, and settles their results."""
