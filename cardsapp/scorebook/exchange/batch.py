"""What a file brings."""

from collections.abc import Callable

from attrs import field, frozen

from cardsapp.scorebook.import_summary import Notice
from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.store.book import StoredPlay
from cardsapp.scorebook.store.roster import Known
from engine.scoring.names import NameKind
from engine.scoring.play import Play
from engine.scoring.season import Season

MAX_PLAYERS = 500


@frozen
class Batch:
    entries: list[StoredPlay]
    names_at_source: list[Known] = field(factory=list)
    links: list[tuple[NameKind, str, str]] = field(factory=list)
    """Pairs of ids that the file gives to one game or player."""
    roster: list[Known] = field(factory=list)
    deleted: list[str] = field(factory=list)
    draft: Play | None = None
    seasons: list[Season] = field(factory=list)
    revisers: dict[str, Callable[[Play], Play]] = field(factory=dict)
    """For plays that the file holds only in outline: how to apply that to a stored play."""
    hand_numbers: dict[str, str] = field(factory=dict)
    """For plays known by their content: the `play_id` in the file, under which version 1 stored them."""
    is_export: bool = False
    """Whether Cards wrote the file. Its ids may then be numbers that another book gave to other plays."""
    layouts: dict[str, str] = field(factory=dict)
    """The spreadsheet readings to remember, by their headings."""
    notices: list[Notice] = field(factory=list)
    file_name: str = ""


def check_players(players: object) -> None:
    """Readers ask before they work on a play, so that a huge one is refused at once."""
    if isinstance(players, list | tuple) and len(players) > MAX_PLAYERS:
        raise ScorebookError(Problem.TOO_MANY_PLAYERS, limit=MAX_PLAYERS)
