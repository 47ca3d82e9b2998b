"""Which play an entry of a file is. Only an id that a program issued says so by itself."""

import hashlib
import re
from collections import Counter

from attrs import evolve

from cardsapp.scorebook.exchange.batch import Batch
from cardsapp.scorebook.store.book import Scorebook, StoredPlay
from cardsapp.scorebook.store.codec import compact
from engine.scoring.names import Named, NameKind, fold
from engine.scoring.play import Play, Seat, seat_total
from engine.scoring.results import results_of
from engine.scoring.score import plain

SHEET_PREFIX = "sheet-"

_ISSUED = re.compile(
    r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|bgg-\d+|duel-\S+|(content|sheet)-[0-9a-f]{24}-\d+",
    re.IGNORECASE,
)


def is_issued(play_id: str) -> bool:
    """Whether Cards, BG Stats or BoardGameGeek issued this id."""
    return _ISSUED.fullmatch(play_id) is not None


def content_id(content: object, seen: Counter[str], prefix: str = "content-") -> str:
    """An identity for a play that lacks one. Equal plays in one file stay apart."""
    digest = hashlib.sha256(compact(content).encode()).hexdigest()[:24]
    seen[digest] += 1
    return f"{prefix}{digest}-{seen[digest]}"


def sheet_id(play: Play, seen: Counter[str], *, recorded: bool = True) -> str:
    """The same however the sheet spells and sorts it. A result counts only if the sheet `recorded` it.

    Location and notes may be added later, unless the play has too little else to be told from another.
    """
    scores = [_score(play, seat) for seat in play.seats]
    results = results_of(play) if recorded else [""] * len(scores)
    seats = sorted(zip((fold(seat.player.name) for seat in play.seats), scores, results, strict=True))
    remarks = [] if play.date and any(scores) else [fold(play.location), fold(play.notes)]
    content = [fold(play.game.name), str(play.date), play.time[:5], seats, remarks]
    return content_id(content, seen, SHEET_PREFIX)


def with_safe_ids(book: Scorebook, batch: Batch, claimed: dict[str, StoredPlay]) -> list[StoredPlay]:
    """The entries, so named that none replaces a different play that has the same hand-made number.

    `claimed` gathers the numbered plays of one import's files.
    """
    _pass_on_deletions(book, batch)
    seen: Counter[str] = Counter()
    deleted, entries = set(book.deleted_ids()), []
    for entry in batch.entries:
        key = entry.play.id
        if number := batch.hand_numbers.get(key):
            stored = book.stored(number)
            if stored and _is_same(book, stored, entry) and not book.stored(key):
                entry = evolve(stored, other_ids=tuple(dict.fromkeys([*stored.other_ids, key])))
        elif batch.is_export and not is_issued(key) and not entry.has_details:
            by_content = sheet_id(entry.play, seen)
            holder = claimed.get(key) or book.stored(key)
            is_other = holder is not None and not _is_same(book, holder, entry)
            if is_other or (holder is None and (by_content in deleted or book.stored(by_content))):
                entry = evolve(entry, play=evolve(entry.play, id=by_content))
            claimed[entry.play.id] = entry
        entries.append(entry)
    return entries


def _pass_on_deletions(book: Scorebook, batch: Batch) -> None:
    """Keeps deleted plays deleted.

    Of a play that version 1 stored under its hand-made number, a deletion leaves only that number.

    It passes to the play with that number in the first sheet whose other numbers mean no different play here.
    """
    deleted = set(book.deleted_ids())
    numbered = [
        (number, entry) for entry in batch.entries if (number := batch.hand_numbers.get(entry.play.id))
    ]
    gone = [
        (number, entry.play.id)
        for number, entry in numbered
        if number in deleted and not book.stored(entry.play.id)
    ]
    others = ((stored, entry) for number, entry in numbered if (stored := book.stored(number)))
    if gone and all(_is_same(book, stored, entry) for stored, entry in others):
        for number, key in gone:
            book.mark_deleted(key)
            book.unmark_deleted(number)


def _is_same(book: Scorebook, one: StoredPlay, other: StoredPlay) -> bool:
    """Whether two plays with one number are one. After an edit, the date and game or players must do."""

    def who(kind: NameKind, named: Named) -> str:
        return book.roster.recognise(kind, named) or fold(named.name)

    def seats(play: Play) -> list[tuple[str, str]]:
        return sorted((who(NameKind.PLAYER, seat.player), _score(play, seat)) for seat in play.seats)

    if one.play.date != other.play.date:
        return False
    same_game = who(NameKind.GAME, one.play.game) == who(NameKind.GAME, other.play.game)
    first, second = seats(one.play), seats(other.play)
    if one.edited or other.edited:
        return same_game or [player for player, _ in first] == [player for player, _ in second]
    return same_game and first == second and sorted(results_of(one.play)) == sorted(results_of(other.play))


def _score(play: Play, seat: Seat) -> str:
    total = seat_total(play.rules, seat)
    return "" if total is None else plain(total)
