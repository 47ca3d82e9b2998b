"""The further ways to play."""
