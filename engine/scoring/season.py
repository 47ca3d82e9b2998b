"""A named stretch of time with a table of its own."""

from datetime import date

from attrs import frozen


@frozen
class Season:
    name: str
    since: date
    until: date | None = None
    """None while it runs on."""
    game: str = ""
    """The id of its one game, or empty for all games."""
    place_points: tuple[int, ...] = ()
    """What the first, the second and each further place earn. Empty if the scores themselves count."""
