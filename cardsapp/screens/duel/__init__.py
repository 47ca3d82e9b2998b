"""The duel screen."""
