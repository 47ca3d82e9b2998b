"""The base class of everything that the pixmap cache can render and keep."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import ClassVar

from PySide6.QtGui import QImage


class Picture(ABC):
    """A frozen value that fully determines an image. It may be rendered on any thread."""

    __slots__ = ()

    has_words: ClassVar[bool] = False

    @abstractmethod
    def render(self) -> QImage: ...

    @property
    def subject(self) -> Hashable:
        """What is shown, whatever the size. Pictures of one subject stand in for each other."""
        return self

    def placeholder(self) -> "Picture":
        """Something quick to show until this is ready. A picture that is quick itself needs none."""
        return self

    def supersedes(self, other: "Picture") -> bool:
        """Whether asking for this one means that nobody waits for the other any longer."""
        return False
