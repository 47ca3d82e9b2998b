"""The scorebook, which records and scores plays of any game."""
