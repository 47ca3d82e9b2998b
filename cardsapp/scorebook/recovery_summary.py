"""What a recovery kept, and what it could not."""

import datetime
from enum import Enum, auto
from pathlib import Path

from attrs import frozen


class BookPart(Enum):
    """What a scorebook holds beside its plays."""

    NAMES = auto()
    DELETIONS = auto()
    DRAFT = auto()
    SEASONS = auto()
    UNDO_HISTORY = auto()
    SHEET_LAYOUTS = auto()


@frozen
class PlayLabel:
    """What is known of a play that cannot be read. Either may be empty."""

    date: datetime.date | None
    game: str


@frozen
class Recovery:
    damaged_file: Path | None
    """Where the damaged file is kept."""
    rescued: int
    """Plays that were whole in the damaged file."""
    from_copy: list[PlayLabel]
    """Plays that were not, and so lack any change since the copy."""
    lost: list[PlayLabel]
    may_have_lost_more: bool
    """The damaged file's list of its plays was not whole."""
    damaged_parts: list[BookPart]
