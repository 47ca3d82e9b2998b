"""The end of a duel, and what it brought."""
