"""Something that leads the player through a duel, such as the tutorial."""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtWidgets import QWidget

from cardsapp.board.play_board import PlayBoard


class Guide(Protocol):
    """A guide takes the place of the duel screen's pause menu and of the result screen."""

    def pause(self) -> None: ...

    def conclude(self) -> None:
        """The duel has ended, and its last animation has played."""


MakeGuide = Callable[[QWidget, PlayBoard], Guide]
"""Gets the screen, on which it may place widgets, and its board."""
