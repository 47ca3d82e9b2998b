"""Merging two games or players, with a record of what it takes to part them again."""

import json

from attrs import frozen

from cardsapp.scorebook.problems import ScorebookError
from cardsapp.scorebook.store.codec import compact, structure, unstructure
from cardsapp.scorebook.store.database import Database
from cardsapp.scorebook.store.roster import Roster
from engine.scoring.names import Named, NameKind, fold

_PLAYS_OF = {
    NameKind.GAME: "SELECT id, 0 FROM plays WHERE game = ?",
    NameKind.PLAYER: "SELECT id, position FROM seats JOIN plays ON number = play WHERE player = ?",
}
_GIVE_BACK = {
    NameKind.GAME: "UPDATE plays SET game = ? WHERE game = ? AND id = ? AND ? = 0",
    # An edit since may have moved the seat, so the nearest one is taken.
    NameKind.PLAYER: "UPDATE seats SET player = ? WHERE (play, position) = ("
    "SELECT play, position FROM plays JOIN seats ON play = number"
    " WHERE +player = ? AND id = ? ORDER BY abs(position - ?) LIMIT 1)",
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
    seats: tuple[tuple[str, int], ...]
    """The id of each play that moved, and for a player the position in it."""


class Merges:
    def __init__(self, database: Database, roster: Roster) -> None:
        self._database, self._roster = database, roster

    def merge(self, kind: NameKind, named: Named, into: Named) -> None:
        run = self._database.run
        with self._database.transaction():
            (pinned, revision), (into_pinned, _) = (self._state(kind, each) for each in (named, into))
            seats = tuple(run(_PLAYS_OF[kind], [named.id]))
            aliases, others = self._aliases(kind, named), self._aliases(kind, into)
            self._roster.merge(kind, named, into)
            new = tuple(sorted({*self._aliases(kind, into)} - {*aliases, *others}))
            merge = Merge(kind, named, into, pinned, revision, into_pinned, aliases, new, seats)
            run("INSERT INTO merges (kind, merge) VALUES (?, ?)", [kind, compact(unstructure(merge))])

    def undoable(self, kind: NameKind) -> dict[int, Merge]:
        """By number, the latest first. One whose target was merged in turn waits until that is undone."""
        rows = self._database.run(
            "SELECT number, merge FROM merges WHERE kind = ?1"
            " AND json_extract(merge, '$.into.id') IN (SELECT id FROM names WHERE kind = ?1)"
            " ORDER BY number DESC",
            [kind],
        )
        try:
            return {number: structure(json.loads(text), Merge) for number, text in rows}
        except ScorebookError as error:
            raise self._database.damaged() from error

    def undo(self, kind: NameKind, number: int) -> None:
        """The plays that moved go back. Those added since stay where they are."""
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
            database.run_for_each(_GIVE_BACK[kind], ((named.id, into.id, *seat) for seat in merge.seats))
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
            database.run("DELETE FROM merges WHERE number = ?", [number])

    def _state(self, kind: NameKind, named: Named) -> tuple[bool, str]:
        sql = "SELECT pinned, revision FROM names WHERE kind = ? AND id = ?"
        pinned, revision = next(iter(self._database.run(sql, [kind, named.id])), (False, ""))
        return bool(pinned), revision

    def _aliases(self, kind: NameKind, named: Named) -> tuple[str, ...]:
        return tuple(
            self._database.column("SELECT alias FROM aliases WHERE kind = ? AND id = ?", [kind, named.id])
        )
