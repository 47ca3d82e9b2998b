"""Which plays the history lists and the statistics count."""

from datetime import date

from attrs import frozen


@frozen
class PlayFilter:
    """An empty field does not filter."""

    game: str = ""
    player: str = ""
    since: date | None = None
    until: date | None = None
    text: str = ""
    """Each word must occur in the game, a player, the place, the notes or an attribute."""
    evening: date | None = None
    """A day, with the plays after its midnight."""
