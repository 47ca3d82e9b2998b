"""The achievements, and what they open."""
