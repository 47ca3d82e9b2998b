"""The fusion book."""
