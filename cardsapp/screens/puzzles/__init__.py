"""The puzzles: choosing one, and solving it on the board."""
