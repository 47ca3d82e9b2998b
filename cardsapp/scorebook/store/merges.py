"""Merging two games or players, and parting them again. Each seat remembers whose it was."""

from functools import lru_cache

from attrs import frozen

from cardsapp.scorebook.store.codec import compact, unstructure
from cardsapp.scorebook.store.database import Database
from cardsapp.scorebook.store.play_rows import Holder, decoded, read_row, seating_of, write_row
from cardsapp.scorebook.store.roster import Roster, alias_of
from engine.scoring.names import Named, NameKind, fold

_PLAYS_OF = {
    NameKind.GAME: "SELECT id FROM plays WHERE game = ?",
    NameKind.PLAYER: "SELECT DISTINCT id FROM seats JOIN plays ON number = play WHERE player = ?",
}


@frozen
class Merge:
    kind: NameKind
    named: Named
    into: Named
    pinned: bool
    revision: str
    into_was_pinned: bool
    aliases: tuple[str, ...]
    new_aliases: tuple[str, ...]

    @property
    def moved_aliases(self) -> tuple[str, ...]:
        """The aliases that meant `named`, and mean `into` while the merge holds."""
        return *self.aliases, *self.new_aliases


class Merges:
    def __init__(self, database: Database, roster: Roster) -> None:
        self._database, self._roster = database, roster
        self._decoded = lru_cache(maxsize=None)(lambda text: decoded(database, text, Merge))

    def merge(self, kind: NameKind, named: Named, into: Named) -> None:
        with self._database.transaction():
            (pinned, revision), (into_pinned, _) = (self._state(kind, each) for each in (named, into))
            aliases, others = self._aliases(kind, named), self._aliases(kind, into)
            self._roster.absorb(kind, named, into)
            new = tuple(sorted({*self._aliases(kind, into)} - {*aliases, *others}))
            merge = Merge(kind, named, into, pinned, revision, into_pinned, aliases, new)
            sql = "INSERT INTO merges (kind, merge) VALUES (?, ?)"
            self._database.run(sql, [kind, compact(unstructure(merge))])
            self._reassign(kind, named.id)

    def undoable(self, kind: NameKind) -> dict[int, Merge]:
        """The merges by number, the latest first. One whose target was merged in turn has to wait."""
        sql = "SELECT number, merge FROM merges WHERE kind = ? AND NOT undone ORDER BY number DESC"
        merges = {number: self._decoded(text) for number, text in self._database.run(sql, [kind])}
        return {
            number: merge
            for number, merge in merges.items()
            if self._roster.by_id(kind, merge.into.id) == merge.into.id
        }

    def undo(self, kind: NameKind, number: int) -> None:
        """The plays that were the other's go back. Those entered for the merged name since stay with it."""
        database = self._database
        with database.transaction():
            merges = self.undoable(kind)
            if (merge := merges.pop(number, None)) is None:
                return
            named, into = merge.named, merge.into
            database.run(
                "INSERT OR IGNORE INTO names VALUES (?, ?, ?, ?, ?, ?, ?)",
                [kind, named.id, named.name, fold(named.name), named.guest, merge.pinned, merge.revision],
            )
            database.run_for_each(
                "UPDATE aliases SET id = ? WHERE kind = ? AND alias = ?",
                ((named.id, kind, alias) for alias in merge.aliases),
            )
            database.run_for_each(
                "DELETE FROM aliases WHERE kind = ? AND alias = ?",
                ((kind, each) for each in merge.new_aliases),
            )
            if not merge.into_was_pinned and all(other.into.id != into.id for other in merges.values()):
                sql = "UPDATE names SET pinned = 0 WHERE kind = ? AND id = ? AND name = ?"
                database.run(sql, [kind, into.id, into.name])
            database.run("UPDATE merges SET undone = 1 WHERE number = ?", [number])
            self._reassign(kind, into.id)

    def holders(self, names: list[tuple[NameKind, Named, str]]) -> list[Holder]:
        """Who holds each place in a play now. Each comes with its kind, its name there, and that name's id.

        A merge made or undone here counts over what a backup or a deleted play remembers.
        """
        merges = self._all()
        if not (merges or any(named.merged_from for _, named, _ in names)):
            return [Holder(key) for _, _, key in names]
        holders = []
        for kind, named, key in names:
            of_kind = [(merge, undone) for merge, undone in merges if merge.kind is kind]
            if any(f"id:{named.merged_from}" in merge.moved_aliases for merge, _ in of_kind):
                key = self._roster.by_id(kind, named.merged_from) or key
            origins = (
                merge.named.id
                for merge, undone in of_kind
                if not undone and alias_of(named) in merge.moved_aliases
            )
            origin = named.merged_from or next(origins, key)
            is_merged = origin != key and self._roster.by_id(kind, origin) == key
            holders.append(Holder(key, origin if is_merged else ""))
        return holders

    def parted_aliases(self) -> set[tuple[NameKind, str]]:
        """The aliases that undone merges took back, and that a backup must not hand over again."""
        return {
            (merge.kind, alias) for merge, undone in self._all() if undone for alias in merge.moved_aliases
        }

    def _all(self) -> list[tuple[Merge, bool]]:
        """The merges, the earliest first, each with whether it was undone."""
        rows = self._database.run("SELECT merge, undone FROM merges ORDER BY number")
        return [(self._decoded(text), bool(undone)) for text, undone in rows]

    def _reassign(self, kind: NameKind, key: str) -> None:
        """Gives each place that `key` holds to whoever its first holder is now."""

        def now(holder: Holder) -> Holder:
            if holder.id != key:
                return holder
            origin = holder.merged_from or key
            present = self._roster.by_id(kind, origin) or key
            return Holder(present, "" if present == origin else origin)

        for play_id in self._database.column(_PLAYS_OF[kind], [key]):
            if (row := read_row(self._database, play_id)) is None:
                raise self._database.damaged()
            if kind is NameKind.GAME:
                row["game"], row["game_merged_from"] = now(Holder(row["game"], row["game_merged_from"]))
            else:
                row["seating"] = compact([(*now(Holder(*seat[:2])), *seat[2:]) for seat in seating_of(row)])
            write_row(self._database, row)

    def _state(self, kind: NameKind, named: Named) -> tuple[bool, str]:
        sql = "SELECT pinned, revision FROM names WHERE kind = ? AND id = ?"
        pinned, revision = next(iter(self._database.run(sql, [kind, named.id])), (False, ""))
        return bool(pinned), revision

    def _aliases(self, kind: NameKind, named: Named) -> tuple[str, ...]:
        return tuple(
            self._database.column("SELECT alias FROM aliases WHERE kind = ? AND id = ?", [kind, named.id])
        )
