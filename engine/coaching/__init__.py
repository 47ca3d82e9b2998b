"""What teaches the player: plans with their reasons, and the review of a duel."""
