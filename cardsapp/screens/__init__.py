"""One package a screen. No screen imports another."""
