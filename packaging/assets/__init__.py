"""Generates the icon, the sound effects and the music in resources/."""
