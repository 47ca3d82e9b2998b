"""Qt models over the scorebook."""
