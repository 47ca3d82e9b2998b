"""A named stretch of time with a table of its own."""

import re
from datetime import date

from attrs import frozen


@frozen
class Season:
    name: str
    since: date
    until: date | None = None
    """The last day, or None for an open end."""
    game: str = ""
    """The id of its one game, or empty for all games."""
    place_points: tuple[int, ...] = ()
    """What the first, the second and each further place earn. Empty if the scores themselves count."""


def parse_place_points(text: str) -> tuple[int, ...]:
    """Whole numbers between spaces, commas, semicolons or slashes. Empty if anything else is there."""
    words = re.split(r"[\s,;/]+", text.replace("−", "-").strip(" ,;/"))
    return tuple(map(int, words)) if all(re.fullmatch("-?[0-9]{1,6}", word) for word in words) else ()
