"""The duel board: its scene, layout, animation and input."""
