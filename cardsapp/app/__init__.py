"""Starts the program, builds its parts and knows which screen each route leads to."""
