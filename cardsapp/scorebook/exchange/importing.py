"""How what files bring joins the scorebook, in one transaction."""

from collections.abc import Callable, Container, Iterator, Sequence

from attrs import evolve, frozen

from cardsapp.scorebook.exchange.batch import Batch
from cardsapp.scorebook.exchange.doubles import likely_doubles
from cardsapp.scorebook.exchange.identity import with_safe_ids
from cardsapp.scorebook.import_summary import ImportSummary, Notice, NoticeKind, QuotedText, quoted_play
from cardsapp.scorebook.store.book import Ids, Scorebook, StoredPlay, names_in
from cardsapp.scorebook.store.imports import ImportRecorder
from cardsapp.scorebook.store.revisions import just_after
from engine.scoring.names import NameKind
from engine.scoring.play import Play

Progress = Callable[[float], None]
"""Is told the share of the work that is done."""

_PLAYS_A_STEP = 10


@frozen
class _Arrival:
    entry: StoredPlay
    """The play as it is to be stored."""
    stored: StoredPlay | None
    twins: list[StoredPlay]
    """The same play as it came from BoardGameGeek earlier. They give way."""
    is_undated: bool


def bring_in(
    book: Scorebook, batches: Sequence[Batch], progress: Progress, *, with_deleted: bool = False
) -> ImportSummary:
    """Plays that were deleted here stay so, unless they are asked for `with_deleted`."""
    if book.play_count():
        book.copies.keep_before_import(book.database)
    with book.database.transaction():
        recorder = ImportRecorder(book)
        for batch in batches:
            book.roster.restore(batch.roster, book.merges.parted_aliases())
        _follow_names(book, batches)
        claimed: dict[str, StoredPlay] = {}
        batches = [evolve(batch, entries=with_safe_ids(book, batch, claimed)) for batch in batches]
        incoming = _latest(batches)
        deleted = _deleted_here(book, incoming, with_deleted)
        incoming = [entry for entry in incoming if entry.play.id not in deleted]
        arrivals = list(_arrivals(book, incoming, batches))
        ids = _match_names(book, arrivals, batches)
        renames = recorder.renames()
        added, updated = [], 0
        for done, arrival in enumerate(arrivals):
            if done % _PLAYS_A_STEP == 0:
                progress(done / len(arrivals))
            if _store(book, arrival, ids, renames, recorder):
                if arrival.stored or arrival.twins:
                    updated += 1
                else:
                    added.append(arrival.entry.play)
        _store_the_rest(book, batches)
        undoable = recorder.finish([batch.file_name for batch in batches])
        found = {
            NoticeKind.RENAMED: tuple(QuotedText(f"{old} → {new}") for old, new in renames.values()),
            NoticeKind.STAY_DELETED: tuple(map(quoted_play, deleted.values())),
        }
        notices = [notice for batch in batches for notice in batch.notices]
        notices += [Notice(kind, items) for kind, items in found.items() if items]
        notices += likely_doubles(book, added, batches)
    unchanged = len(incoming) - len(added) - updated
    return ImportSummary(len(added), updated, unchanged, tuple(notices), len(deleted), undoable)


def _deleted_here(book: Scorebook, incoming: list[StoredPlay], bring_back: bool) -> dict[str, Play]:
    """The plays that stay deleted, by id. That then holds under their other ids too."""
    marked, deleted = set(book.deleted_ids()), {}
    for entry in incoming:
        key = entry.play.id
        if marked.isdisjoint([key, *entry.other_ids[:1]]) or book.stored(key):
            continue
        if bring_back:
            book.unmark_deleted(key, *entry.other_ids)
            continue
        deleted[key] = entry.play
        for other in entry.other_ids:
            book.mark_deleted(other)
    return deleted


def _latest(batches: Sequence[Batch]) -> list[StoredPlay]:
    """The files' plays, each once, for pages and backups that overlap, and in the form that BG Stats has."""
    latest: dict[str, StoredPlay] = {}
    for entry in (entry for batch in batches for entry in batch.entries):
        if entry.play.id not in latest or _may_replace(latest[entry.play.id], entry):
            latest[entry.play.id] = entry
    covered = {key for entry in latest.values() for key in entry.other_ids}
    return [entry for key, entry in latest.items() if key not in covered or entry.edited]


def _arrivals(book: Scorebook, incoming: list[StoredPlay], batches: Sequence[Batch]) -> Iterator[_Arrival]:
    here = book.other_ids()
    covered = {key for others in here.values() for key in others}
    heirs = {others[0]: key for key, others in here.items() if others}
    revisers = {key: reviser for batch in batches for key, reviser in batch.revisers.items()}
    backed_up = {id(entry) for batch in batches if batch.is_export for entry in batch.entries}
    for entry in incoming:
        key = entry.play.id
        is_undated = not entry.revision and (key in revisers or id(entry) not in backed_up)
        if key not in here and key in covered:
            if not entry.edited:
                continue
            key = heirs.get(key, key)  # an edit of a twin is one of the play that took its place
            entry = evolve(entry, play=evolve(entry.play, id=key))
        stored = book.stored(key) if key in here else None
        twins = [twin for other in entry.other_ids if other in here and (twin := book.stored(other))]
        leaving = [twin for twin in twins if not twin.edited]
        holder = stored
        edited_twin = next(
            (twin for twin in twins if twin.edited and twin.play.id == entry.other_ids[0]), None
        )
        if edited_twin and not (stored and stored.edited):
            holder = evolve(edited_twin, play=evolve(edited_twin.play, id=key), has_details=False)
            leaving.append(edited_twin)
        if holder and is_undated:  # its source has no revisions, and so is taken to be up to date
            if key in revisers:
                entry = evolve(holder, play=revisers[key](holder.play), edited=False)
            entry = evolve(entry, revision=holder.revision)
        yield _Arrival(_combined(book, holder, entry) if holder else entry, stored, leaving, is_undated)


def _may_replace(stored: StoredPlay, entry: StoredPlay) -> bool:
    """An edit gives way only to a later edit, and nothing gives way to an older backup."""
    if stored.edited and not entry.edited:
        return False
    return entry.revision >= stored.revision


def _combined(book: Scorebook, stored: StoredPlay, entry: StoredPlay) -> StoredPlay:
    """The one that holds, with what only the other can know."""
    holds, other = (entry, stored) if _may_replace(stored, entry) else (stored, entry)
    if other.has_details and not holds.has_details:
        holds = evolve(holds, play=_with_details(book, holds.play, other.play), has_details=True)
    return evolve(holds, other_ids=tuple(dict.fromkeys([*holds.other_ids, *other.other_ids])))


def _with_details(book: Scorebook, play: Play, source: Play) -> Play:
    has_starter = any(seat.started for seat in play.seats)
    free = [(book.roster.recognise(NameKind.PLAYER, seat.player), seat) for seat in source.seats]
    seats = []
    for seat in play.seats:
        who = book.roster.recognise(NameKind.PLAYER, seat.player)
        if match := next((each for each in free if each[0] == who), None):
            free.remove(match)
            started = seat.started if has_starter else match[1].started
            seat = evolve(seat, started=started, first_play=seat.first_play or match[1].first_play)
        seats.append(seat)
    return evolve(
        play,
        seats=tuple(seats),
        variant=play.variant or source.variant,
        expansions=play.expansions or source.expansions,
    )


def _match_names(book: Scorebook, arrivals: list[_Arrival], batches: Sequence[Batch]) -> Ids:
    """Matches names file by file, since two files may know one person under two ids. Bare names come last."""
    wanted = dict.fromkeys(name for arrival in arrivals for name in names_in(arrival.entry.play))
    ids = {}
    for batch in _best_names_first(batches):
        names = (name for entry in batch.entries for name in names_in(entry.play))
        ids.update(book.roster.match(name for name in names if name[1].id and name in wanted))
        _follow_names(book, batches)  # now also for the names that were new
    return ids | book.roster.match(name for name in wanted if name not in ids)


def _best_names_first(batches: Sequence[Batch]) -> list[Batch]:
    """BG Stats has the user's own names for people, and says who they are at BoardGameGeek."""
    return sorted(batches, key=lambda batch: not batch.names_at_source)


def _follow_names(book: Scorebook, batches: Sequence[Batch]) -> None:
    for batch in _best_names_first(batches):
        for link in batch.links:
            book.roster.link(*link)
        for known in batch.names_at_source:
            book.roster.follow_rename(known)


def _store(
    book: Scorebook,
    arrival: _Arrival,
    ids: Ids,
    renamed: Container[tuple[NameKind, str]],
    recorder: ImportRecorder,
) -> bool:
    """Whether the user will see a change."""
    entry, stored = arrival.entry, arrival.stored
    for twin in arrival.twins:
        if book.stored(twin.play.id):  # BoardGameGeek's one play with a quantity is the twin of several
            book.remove(twin.play.id)
            recorder.note(twin.play.id, twin, None)
    changed = stored is None or not book.is_same_play(stored.play, entry.play, ids)
    if stored and changed and arrival.is_undated:  # so that a backup from before does not take this back
        entry = evolve(entry, revision=just_after(entry.revision))
    changed = changed or any((kind, ids[kind, named]) in renamed for kind, named in names_in(entry.play))
    if stored is None or changed or _knows_more(entry, stored):
        book.put(entry, ids)
        recorder.note(entry.play.id, stored, entry)
    return changed or bool(arrival.twins)


def _knows_more(entry: StoredPlay, stored: StoredPlay) -> bool:
    return (
        entry.revision > stored.revision
        or entry.has_details > stored.has_details
        or len(entry.other_ids) > len(stored.other_ids)
    )


def _store_the_rest(book: Scorebook, batches: Sequence[Batch]) -> None:
    for batch in batches:
        for play_id in batch.deleted:
            book.mark_deleted(play_id)
        book.put_sheet_layouts(batch.layouts)
        for season in batch.seasons:
            book.seasons.add_if_new(season)
    drafts = [batch.draft for batch in batches if batch.draft and not book.stored(batch.draft.id)]
    if drafts and book.draft() is None:
        book.put_draft(drafts[-1])
