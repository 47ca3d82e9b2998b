"""Every rule of the game, free of Qt, files, clocks, global randomness and display text.

The modules are private to Cards. Other programs use the `cards` command and its file formats.
"""

__all__: list[str] = []
