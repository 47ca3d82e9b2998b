"""Sound effects and the ambience: how they are made and how they are played."""
