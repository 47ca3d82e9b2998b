"""Setting up a duel of two players."""
