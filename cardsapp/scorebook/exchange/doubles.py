"""Plays that may have arrived twice, under two ids. They are shown, and never merged."""

from collections import defaultdict
from collections.abc import Sequence

from cardsapp.scorebook.exchange.batch import Batch
from cardsapp.scorebook.exchange.identity import SHEET_PREFIX
from cardsapp.scorebook.import_summary import Notice, NoticeKind, quoted_play
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.scorebook.store.queries import seatings
from cardsapp.scorebook.store.roster import BGG_PREFIX
from engine.scoring.duels import is_duel
from engine.scoring.play import Play


def likely_doubles(book: Scorebook, added: list[Play], batches: Sequence[Batch]) -> list[Notice]:
    """New plays with the date and game of one from another source, and with its players or its scores."""
    file_of = {entry.play.id: number for number, batch in enumerate(batches) for entry in batch.entries}
    if not added or (len(batches) == 1 and book.play_count() == len(added)):
        return []
    marks: dict[str, list[object]] = {}
    origins = defaultdict(set)
    origin_of = {}
    for key, date, game, typed, seats in seatings(book):
        players = tuple(sorted(seat.player for seat in seats))
        scores = tuple(sorted(seat.points for seat in seats if seat.points is not None))
        if not date:
            marks[key] = [(game, players, scores)] if scores else []
        else:
            marks[key] = [(date, game, players), *([(date, game, scores)] if len(scores) > 1 else [])]
        origin_of[key] = (file_of.get(key), _source(key, typed))
        for mark in marks[key]:
            origins[mark].add(origin_of[key])
    doubles = []
    for play in added:
        if is_duel(play) or play.id not in marks:
            continue
        file, source = origin_of[play.id]
        if any(
            # A program knows its own plays apart, but a sheet's play gets a new id when it is corrected.
            (other_file is None or other_file < (file or 0))
            and (other_source != source or source == SHEET_PREFIX)
            for mark in marks[play.id]
            for other_file, other_source in origins[mark]
        ):
            doubles.append(quoted_play(play))
    return [Notice(NoticeKind.LIKELY_DOUBLES, tuple(doubles))] if doubles else []


def _source(play_id: str, typed: bool) -> str:
    prefixes = (prefix for prefix in (BGG_PREFIX, SHEET_PREFIX) if play_id.startswith(prefix))
    return next(prefixes, "typed" if typed else "BG Stats")
