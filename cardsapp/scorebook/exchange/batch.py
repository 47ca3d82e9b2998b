"""What a file brings, and how it joins the scorebook in one transaction."""

from collections.abc import Callable, Sequence

from attrs import evolve, field, frozen

from cardsapp.scorebook.import_summary import ImportSummary
from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.store.book import Scorebook, StoredPlay, is_same_play, names_in
from cardsapp.scorebook.store.roster import Known
from engine.scoring.play import Play

MAX_PLAYERS = 500

Progress = Callable[[float], None]
"""Is told the share of the work that is done."""


@frozen
class Batch:
    entries: list[StoredPlay]
    names_at_source: list[Known] = field(factory=list)
    roster: list[Known] = field(factory=list)
    deleted: list[str] = field(factory=list)
    draft: Play | None = None
    revisers: dict[str, Callable[[Play], Play]] = field(factory=dict)
    """For plays that the file holds only in outline: how to apply that to a stored play."""

    def __attrs_post_init__(self) -> None:
        if any(len(entry.play.seats) > MAX_PLAYERS for entry in self.entries):
            raise ScorebookError(Problem.TOO_MANY_PLAYERS, limit=MAX_PLAYERS)


def bring_in(book: Scorebook, batches: Sequence[Batch], progress: Progress) -> ImportSummary:
    with book.database.transaction():
        for batch in batches:
            book.roster.restore(batch.roster)
        _follow_renames(book, batches)
        incoming = _latest(batches)
        deleted = set(book.deleted_ids())
        revisers = {key: reviser for batch in batches for key, reviser in batch.revisers.items()}
        candidates = []
        for entry in (entry for entry in incoming if entry.play.id not in deleted):
            stored = book.stored(entry.play.id)
            if stored and entry.play.id in revisers and not entry.revision:
                entry = evolve(stored, play=revisers[entry.play.id](stored.play), edited=False)
            if stored is None or _may_replace(stored, entry):
                candidates.append((entry, stored))
        ids = book.roster.match(name for entry, _ in candidates for name in names_in(entry.play))
        _follow_renames(book, batches)  # now also for the names that were new
        added = updated = 0
        for done, (entry, stored) in enumerate(candidates):
            progress(done / len(candidates))
            if stored is None or not is_same_play(stored.play, entry.play, ids):
                book.put(entry, ids)
                added += stored is None
                updated += stored is not None
            elif entry.revision > stored.revision:
                book.put(entry, ids)
        for play_id in (play_id for batch in batches for play_id in batch.deleted):
            book.mark_deleted(play_id)
        drafts = [batch.draft for batch in batches if batch.draft and not book.stored(batch.draft.id)]
        if drafts and book.draft() is None:
            book.put_draft(drafts[-1])
    return ImportSummary(added, updated, len(incoming) - added - updated)


def _follow_renames(book: Scorebook, batches: Sequence[Batch]) -> None:
    for known in (known for batch in batches for known in batch.names_at_source):
        book.roster.follow_rename(known)


def _latest(batches: Sequence[Batch]) -> list[StoredPlay]:
    """Each play once, for pages and backups that overlap."""
    latest: dict[str, StoredPlay] = {}
    for entry in (entry for batch in batches for entry in batch.entries):
        if entry.play.id not in latest or _may_replace(latest[entry.play.id], entry):
            latest[entry.play.id] = entry
    return list(latest.values())


def _may_replace(stored: StoredPlay, entry: StoredPlay) -> bool:
    """An edit gives way only to a later edit, and nothing gives way to an older backup."""
    if stored.edited and not entry.edited:
        return False
    return not entry.revision or entry.revision >= stored.revision
