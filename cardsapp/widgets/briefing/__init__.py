"""What the campaign and single player show and do before a duel."""
