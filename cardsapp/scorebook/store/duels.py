"""Recording a finished duel in the scorebook."""

from contextlib import closing
from pathlib import Path

from cardsapp.scorebook.store.book import Scorebook, StoredPlay, names_in
from cardsapp.scorebook.store.copies import Copies
from cardsapp.scorebook.store.opening import FILE_NAME
from engine.scoring.duels import DUEL_PREFIX, FinishedDuel, play_of

_SMALL_BYTES = 10**6


def record_duel(profile_folder: Path, duel: FinishedDuel) -> None:
    """A duel is recorded once, however often this is called. Raises ScorebookError."""
    play = play_of(duel)
    with (
        closing(Scorebook(profile_folder, keeps_copies=_is_worth_a_copy(profile_folder))) as book,
        book.database.transaction(),
    ):
        if book.stored(play.id) is None and play.id not in book.deleted_ids():
            book.put(StoredPlay(play), book.roster.match(names_in(play)))


def recorded_duel_ids(profile_folder: Path) -> list[str]:
    """The ids of the duels that were ever recorded, deleted ones included. Raises ScorebookError."""
    with closing(Scorebook(profile_folder, keeps_copies=False)) as book:
        ids = [*book.database.column("SELECT id FROM plays"), *book.deleted_ids()]
    return [each for each in ids if each.startswith(DUEL_PREFIX)]


def _is_worth_a_copy(profile_folder: Path) -> bool:
    """Copying a large scorebook after every duel would hold up the window."""
    try:
        is_small = (profile_folder / FILE_NAME).stat().st_size < _SMALL_BYTES
    except OSError:
        return True
    return is_small or not Copies(profile_folder).has_daily()
