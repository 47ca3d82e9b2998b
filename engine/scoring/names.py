"""Games and players, and when two names are the same."""

import unicodedata
from enum import StrEnum, auto

from attrs import frozen


class NameKind(StrEnum):
    GAME = auto()
    PLAYER = auto()


@frozen
class Named:
    """A game or a player. Two may share a name; an empty `id` stands for whoever has this name."""

    name: str
    id: str = ""
    guest: bool = False
    """In the history, but never offered: the anonymous player, a computer opponent, the duel itself."""


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def fold(text: str) -> str:
    """The form in which texts are compared: NFC, case folded, white space collapsed."""
    return tidy(unicodedata.normalize("NFC", text).casefold())
