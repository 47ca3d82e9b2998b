"""The tutorial: one scripted duel, with a coach."""
