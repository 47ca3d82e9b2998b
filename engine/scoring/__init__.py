"""The scorebook's rules: templates, scores, results and statistics for any game."""
