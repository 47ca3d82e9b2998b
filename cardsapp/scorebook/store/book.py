"""One profile's scorebook: saving, loading and deleting plays."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from attrs import evolve, frozen

from cardsapp.scorebook.problems import ScorebookError
from cardsapp.scorebook.store.codec import compact, unstructure
from cardsapp.scorebook.store.copies import Copies
from cardsapp.scorebook.store.merges import Merges
from cardsapp.scorebook.store.opening import open_database
from cardsapp.scorebook.store.play_rows import (
    Holder,
    body_of,
    columns_of,
    decoded,
    read_row,
    seating_of,
    write_row,
)
from cardsapp.scorebook.store.revisions import edited_after
from cardsapp.scorebook.store.roster import Roster
from cardsapp.scorebook.store.seasons import Seasons
from engine.scoring.choice import Offer
from engine.scoring.names import Named, NameKind
from engine.scoring.play import Play
from engine.scoring.template import Template

Ids = Mapping[tuple[NameKind, Named], str]


@frozen
class StoredPlay:
    """A play with what decides whether an import may replace it."""

    play: Play
    revision: str = ""
    """When it last changed, here or at its source. Later ones sort later."""
    edited: bool = False
    entered: str = ""
    """When it was first saved, if it was typed here."""
    other_ids: tuple[str, ...] = ()
    """The ids that other sources give it: BoardGameGeek, or a hand-made sheet by its content."""
    has_details: bool = False
    """Its source's start player, first plays, variant and expansions were read, which version 1 did not."""


def names_in(play: Play) -> list[tuple[NameKind, Named]]:
    return [(NameKind.GAME, play.game), *((NameKind.PLAYER, seat.player) for seat in play.seats)]


class Scorebook:
    """Every method may raise ScorebookError, and has then changed nothing."""

    def __init__(self, folder: Path, *, keeps_copies: bool = True) -> None:
        """Opens the scorebook. Without `keeps_copies` the caller sees to the day's copy."""
        self._keeps_copies = keeps_copies
        self.database = open_database(folder, keeps_copies)
        self.copies = Copies(folder)
        self.roster = Roster(self.database)
        self.merges = Merges(self.database, self.roster)
        self.seasons = Seasons(self.database, self.roster)

    def close(self) -> None:
        """Brings the day's copy up to date."""
        with suppress(ScorebookError):  # damage is reported when the scorebook is next used
            if self._keeps_copies and self.database.is_open and self.database.was_changed:
                self.copies.keep_daily(self.database)
        self.database.close()

    def stored(self, play_id: str) -> StoredPlay | None:
        if (row := read_row(self.database, play_id)) is None:
            return None
        (game,) = self._named(NameKind.GAME, [Holder(row["game"], row["game_merged_from"])])
        players = self._named(NameKind.PLAYER, [Holder(*seat[:2]) for seat in seating_of(row)])
        play = decoded(self.database, row["body"], Play)
        seats = tuple(evolve(seat, player=player) for seat, player in zip(play.seats, players, strict=True))
        return StoredPlay(
            evolve(play, game=game, template=decoded(self.database, row["template"], Template), seats=seats),
            row["revision"],
            bool(row["edited"]),
            row["entered"],
            tuple(row["other_ids"].split()),
            bool(row["has_details"]),
        )

    def play_count(self) -> int:
        return int(*self.database.column("SELECT count(*) FROM plays"))

    def all_stored(self) -> Iterator[StoredPlay]:
        """The oldest first."""
        ids = self.database.column("SELECT id FROM plays ORDER BY date, time, number")
        return filter(None, map(self.stored, ids))

    def other_ids(self) -> dict[str, list[str]]:
        """Maps each play's id to those under which other sources know it."""
        rows = self.database.run("SELECT id, other_ids FROM plays")
        return {key: str(others).split() for key, others in rows}

    def save(self, play: Play) -> Play:
        """Store what the user finished or edited, and return it with its game's and players' ids."""
        with self.database.transaction():
            earlier = self.stored(play.id)
            if earlier is None:
                now = edited_after(self._entered_last(play.game))
                self.put_with_names(StoredPlay(_without_merge_marks(play), now, entered=now))
                self.database.run("DELETE FROM draft")
            elif unstructure(earlier.play) != unstructure(
                play
            ):  # equal names may differ in their merge marks
                revision = edited_after(earlier.revision)
                self.put_with_names(evolve(earlier, play=play, revision=revision, edited=True))
        stored = self.stored(play.id)
        return stored.play if stored else play

    def delete(self, play_id: str) -> StoredPlay | None:
        """Deletes a play, so that no import brings it back. `restore` does, with what this returns."""
        with self.database.transaction():
            stored = self.stored(play_id)
            self.remove(play_id)
            for key in (play_id, *(stored.other_ids if stored else ())):
                self.mark_deleted(key)
        return stored

    def restore(self, stored: StoredPlay) -> None:
        with self.database.transaction():
            self.unmark_deleted(stored.play.id, *stored.other_ids)
            self.put_with_names(stored)

    def remove(self, play_id: str) -> None:
        """Removes a play inside the caller's transaction. A later import may bring it back."""
        run = self.database.run
        run("DELETE FROM seats WHERE play IN (SELECT number FROM plays WHERE id = ?)", [play_id])
        run("DELETE FROM plays WHERE id = ?", [play_id])

    def mark_deleted(self, play_id: str) -> None:
        """Keeps imports from bringing a play that is not here."""
        sql = "INSERT OR IGNORE INTO deleted SELECT ? WHERE NOT EXISTS (SELECT 1 FROM plays WHERE id = ?)"
        self.database.run(sql, [play_id, play_id])

    def unmark_deleted(self, *play_ids: str) -> None:
        self.database.run_for_each("DELETE FROM deleted WHERE id = ?", ([key] for key in play_ids))

    def deleted_ids(self) -> list[str]:
        return self.database.column("SELECT id FROM deleted ORDER BY id")

    def draft(self) -> Play | None:
        """The unfinished play."""
        return next(
            (decoded(self.database, text, Play) for text in self.database.column("SELECT play FROM draft")),
            None,
        )

    def keep_draft(self, play: Play | None) -> None:
        with self.database.transaction():
            self.database.run("DELETE FROM draft")
            if play is not None:
                self.put_draft(play)

    def put_draft(self, play: Play) -> None:
        self.database.run("INSERT INTO draft VALUES (?)", [compact(unstructure(play))])

    def last_template(self, game: Named) -> Template | None:
        """Plays that were typed here come before imported ones."""
        texts = self.database.column(
            "SELECT template FROM plays WHERE game = ?"
            " ORDER BY entered DESC, date DESC, time DESC, number DESC LIMIT 1",
            [self.roster.find(NameKind.GAME, game)],
        )
        return decoded(self.database, texts[0], Template) if texts else None

    def templates_used(self, game: Named) -> list[Offer]:
        sql = "SELECT template, sum(quantity) FROM plays WHERE game = ? GROUP BY template"
        rows = self.database.run(sql, [self.roster.find(NameKind.GAME, game)])
        return [Offer(decoded(self.database, template, Template), plays) for template, plays in rows]

    def sheet_layout(self, headings: str) -> str | None:
        """How the user last had a spreadsheet with these headings read."""
        sql = "SELECT layout FROM sheet_layouts WHERE headings = ?"
        return next(iter(self.database.column(sql, [headings])), None)

    def put_sheet_layouts(self, layouts: Mapping[str, str]) -> None:
        self.database.run_for_each("REPLACE INTO sheet_layouts VALUES (?, ?)", layouts.items())

    def put(self, stored: StoredPlay, ids: Ids) -> None:
        """Add or replace a play, inside the caller's transaction."""
        game, *players = self._holders(stored.play, ids)
        origin = {
            "revision": stored.revision,
            "edited": int(stored.edited),
            "entered": stored.entered,
            "other_ids": " ".join(stored.other_ids),
            "has_details": int(stored.has_details),
        }
        write_row(self.database, columns_of(stored.play, game, players) | origin)

    def put_with_names(self, stored: StoredPlay) -> None:
        """Adds or replaces a play, and adds its game and its players if they are new."""
        self.put(
            stored, {(kind, named): self.roster.enrol(kind, named) for kind, named in names_in(stored.play)}
        )

    def is_same_play(self, stored: Play, other: Play, ids: Ids) -> bool:
        """Whether saving `other` in place of `stored` would change nothing that shows."""
        return (
            [named.id for _, named in names_in(stored)] == [each.id for each in self._holders(other, ids)]
            and stored.template == other.template
            and body_of(stored) == body_of(other)
        )

    def _holders(self, play: Play, ids: Ids) -> list[Holder]:
        return self.merges.holders([(kind, named, ids[kind, named]) for kind, named in names_in(play)])

    def _named(self, kind: NameKind, holders: list[Holder]) -> list[Named]:
        sql = f"SELECT id, name, guest FROM names WHERE kind = ? AND id IN ({', '.join('?' * len(holders))})"
        rows = self.database.run(sql, [kind, *(holder.id for holder in holders)])
        names = {key: (name, key, bool(guest)) for key, name, guest in rows if isinstance(name, str)}
        if any(holder.id not in names for holder in holders):
            raise self.database.damaged()
        return [Named(*names[holder.id], holder.merged_from) for holder in holders]

    def _entered_last(self, game: Named) -> str:
        sql = "SELECT coalesce(max(entered), '') FROM plays WHERE game = ?"
        return str(*self.database.column(sql, [self.roster.find(NameKind.GAME, game)]))


def _without_merge_marks(play: Play) -> Play:
    """A rematch takes its names from a stored play, but was never anyone else's."""
    seats = tuple(evolve(seat, player=evolve(seat.player, merged_from="")) for seat in play.seats)
    return evolve(play, game=evolve(play.game, merged_from=""), seats=seats)
