"""Recording a finished duel in the scorebook."""

from contextlib import closing
from pathlib import Path

from cardsapp.scorebook.store.book import Scorebook, StoredPlay, names_in
from engine.scoring.duels import FinishedDuel, play_of


def record_duel(profile_folder: Path, duel: FinishedDuel) -> None:
    """A duel is recorded once, however often this is called. Raises ScorebookError."""
    play = play_of(duel)
    with closing(Scorebook(profile_folder)) as book, book.database.transaction():
        if book.stored(play.id) is None and play.id not in book.deleted_ids():
            book.put(StoredPlay(play), book.roster.match(names_in(play)))
