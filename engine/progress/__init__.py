"""Collection, decks, boosters, workshop, skills and rewards: pure functions on a player's `Holdings`."""
