"""The duel: its state, the commands that change it, what each player may see, and its record."""
