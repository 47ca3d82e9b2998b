"""The scorebook: scoring a play, the history, statistics, and bringing plays in and out."""
