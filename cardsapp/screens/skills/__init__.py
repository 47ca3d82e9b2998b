"""The skill tree."""
