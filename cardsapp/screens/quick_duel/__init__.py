"""Choosing a quick duel."""
