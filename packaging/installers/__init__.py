"""Building the installers."""
