"""Bringing plays in and out: BG Stats, BoardGameGeek, and the scorebook's own JSON and CSV."""
