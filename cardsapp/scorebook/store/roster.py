"""The games and players of a scorebook: matching, renaming and merging them."""

from collections.abc import Container, Iterable
from hashlib import sha256
from itertools import count

from attrs import frozen

from cardsapp.scorebook.store.database import Database
from engine.scoring.names import Named, NameKind, fold, tidy

BGG_PREFIX = "bgg-"

_LOCAL = "local-"


@frozen
class Known:
    """A game or player with all that lets a later import find it."""

    kind: NameKind
    named: Named
    pinned: bool = False
    """Renamed or merged here, so that no import changes the name."""
    aliases: tuple[str, ...] = ()
    revision: str = ""
    """When it last changed at its source. Later ones sort later."""


class Roster:
    def __init__(self, database: Database) -> None:
        self._database = database

    def in_use(self, kind: NameKind) -> dict[Named, int]:
        """The games or players that have plays, each with its count, the most frequent first."""
        counts = {
            NameKind.GAME: "SELECT game AS id, sum(quantity) AS n FROM plays GROUP BY game",
            NameKind.PLAYER: "SELECT player AS id, count(DISTINCT play) AS n FROM seats GROUP BY player",
        }
        rows = self._database.run(
            f"SELECT name, id, guest, n FROM ({counts[kind]}) JOIN names USING (id)"
            " WHERE kind = ? ORDER BY n DESC, folded, names.rowid",
            [kind],
        )
        return {Named(name, key, bool(guest)): plays for name, key, guest, plays in rows}

    def played(self, kind: NameKind) -> list[Named]:
        """The games or players that have plays, by name. Quicker than `in_use`, as nothing is counted."""
        table = "plays" if kind is NameKind.GAME else "seats"
        rows = self._database.run(
            "SELECT name, id, guest FROM names WHERE kind = ?"
            f" AND EXISTS (SELECT 1 FROM {table} WHERE {kind} = names.id) ORDER BY folded, rowid",
            [kind],
        )
        return [Named(name, key, bool(guest)) for name, key, guest in rows]

    def games_named(self, folded_names: Container[str]) -> list[Named]:
        rows = self._database.run("SELECT name, id, folded FROM names WHERE kind = ?", [NameKind.GAME])
        return [Named(name, key) for name, key, folded in rows if folded in folded_names]

    def everyone(self) -> list[Known]:
        aliases: dict[tuple[str, str], list[str]] = {}
        for kind, key, alias in self._database.run("SELECT kind, id, alias FROM aliases ORDER BY alias"):
            aliases.setdefault((kind, key), []).append(alias)
        rows = self._database.run("SELECT kind, name, id, guest, pinned, revision FROM names ORDER BY rowid")
        if not {row[0] for row in rows} <= set(NameKind):
            raise self._database.damaged()
        return [
            Known(
                NameKind(kind),
                Named(name, key, bool(guest)),
                bool(pinned),
                tuple(aliases.get((kind, key), ())),
                revision,
            )
            for kind, name, key, guest, pinned, revision in rows
        ]

    def find(self, kind: NameKind, named: Named) -> str | None:
        """The id of the one meant, by id if there is one, else by today's name."""
        if named.id:
            return self.by_id(kind, named.id)
        return next(iter(self._namesakes(kind, named)), None)

    def recognise(self, kind: NameKind, named: Named) -> str | None:
        """The id of the one that a file most likely means, also by an earlier name. Nobody is added."""
        return (
            self.by_id(kind, named.id)
            or self._by_alias(kind, _name_alias(named))
            or next(iter(self._namesakes(kind, named)), None)
        )

    def rename(self, kind: NameKind, named: Named, name: str) -> None:
        with self._database.transaction():
            self._add_alias(kind, _name_alias(named), named.id)
            self._set_name(kind, named.id, name)
            self._pin(kind, named.id)

    def absorb(self, kind: NameKind, named: Named, into: Named) -> None:
        """Makes the id and the name of `named` mean `into`, inside the caller's transaction."""
        run = self._database.run
        run("UPDATE aliases SET id = ? WHERE kind = ? AND id = ?", [into.id, kind, named.id])
        run("DELETE FROM names WHERE kind = ? AND id = ?", [kind, named.id])
        self._add_alias(kind, f"id:{named.id}", into.id)
        self._add_alias(kind, _name_alias(named), into.id)
        self._pin(kind, into.id)

    def enrol(self, kind: NameKind, named: Named) -> str:
        """The id of one that was typed or chosen here, who is added if new."""
        return self.find(kind, named) or self._add(kind, named)

    def match(self, wanted: Iterable[tuple[NameKind, Named]]) -> dict[tuple[NameKind, Named], str]:
        """The ids of those that a file names. The ones that are new are added."""
        unique = dict.fromkeys(wanted)
        ids = {(kind, named): key for kind, named in unique if (key := self.by_id(kind, named.id))}
        taken = set(ids.values())
        # Those with an id come first, so that a bare name finds them whichever file it is in.
        for kind, named in sorted(unique, key=lambda each: not each[1].id):
            if (kind, named) in ids:
                continue
            if named.id:
                ids[kind, named] = self.by_id(kind, named.id) or self._match_stranger(kind, named, taken)
            else:
                ids[kind, named] = self._by_alias(kind, _name_alias(named)) or self.enrol(kind, named)
                self._add_alias(kind, _name_alias(named), ids[kind, named])
            taken.add(ids[kind, named])
        return ids

    def restore(self, everyone: list[Known], refused_aliases: Container[tuple[NameKind, str]]) -> None:
        ids = self.match((known.kind, known.named) for known in everyone)
        for known in everyone:
            key = ids[known.kind, known.named]
            for alias in known.aliases:
                if (known.kind, alias) not in refused_aliases:
                    self._add_alias(known.kind, alias, key)
            if known.pinned or known.revision:
                self.follow_rename(known)

    def follow_rename(self, known: Known) -> None:
        """Take the name that a file has, unless it is older or the user chose one here."""
        kind, key = known.kind, self.by_id(known.kind, known.named.id)
        sql = "SELECT folded, pinned, revision FROM names WHERE kind = ? AND id = ?"
        if key is None:
            return
        ((folded, pinned, revision),) = self._database.run(sql, [kind, key])
        if known.revision > revision:
            sql = "UPDATE names SET revision = ? WHERE kind = ? AND id = ?"
            self._database.run(sql, [known.revision, kind, key])
        outdated = known.pinned or known.revision > revision or not revision
        if outdated and not pinned and folded != fold(known.named.name):
            self._set_name(kind, key, known.named.name)
        if known.pinned and not pinned:
            self._pin(kind, key)

    def link(self, kind: NameKind, one: str, other: str) -> None:
        """Two ids that a file gives to the same game or player. Whichever is known here gains the other."""
        for known, unknown in ((one, other), (other, one)):
            key = self.by_id(kind, known)
            if key and not self.by_id(kind, unknown) and self._may_take(kind, key, unknown):
                self._add_alias(kind, f"id:{unknown}", key)

    def _match_stranger(self, kind: NameKind, named: Named, taken: set[str]) -> str:
        """An unknown id joins a namesake, unless the same program knows that one under another id."""
        earlier = self._by_alias(kind, _name_alias(named))
        for key in [*self._namesakes(kind, named), *([earlier] if earlier else [])]:
            if key not in taken and self._may_take(kind, key, named.id):
                self._add_alias(kind, f"id:{named.id}", key)
                return key
        return self._add(kind, named)

    def _may_take(self, kind: NameKind, key: str, new_id: str) -> bool:
        sql = "SELECT substr(alias, 4) FROM aliases WHERE kind = ? AND id = ? AND alias GLOB 'id:*'"
        issuers = map(_issuer, [key, *self._database.column(sql, [kind, key])])
        return new_id.startswith(_LOCAL) or _issuer(new_id) not in issuers

    def by_id(self, kind: NameKind, key: str) -> str | None:
        """The id of the one who has or has taken over this id."""
        if self._database.run("SELECT 1 FROM names WHERE kind = ? AND id = ?", [kind, key]):
            return key
        return self._by_alias(kind, f"id:{key}")

    def _by_alias(self, kind: NameKind, alias: str) -> str | None:
        sql = "SELECT id FROM aliases WHERE kind = ? AND alias = ?"
        return next(iter(self._database.column(sql, [kind, alias])), None)

    def _namesakes(self, kind: NameKind, named: Named) -> list[str]:
        sql = "SELECT id FROM names WHERE kind = ? AND folded = ? AND guest = ? ORDER BY rowid"
        return self._database.column(sql, [kind, fold(named.name), named.guest])

    def _add(self, kind: NameKind, named: Named) -> str:
        key = named.id or self._free_id(kind, named)
        values = [kind, key, tidy(named.name) or named.name, fold(named.name), named.guest]
        self._database.run("INSERT INTO names VALUES (?, ?, ?, ?, ?, 0, '')", values)
        return key

    def _free_id(self, kind: NameKind, named: Named) -> str:
        """An id made from the name, so that the same files always give the same scorebook."""
        digests = (sha256(f"{_name_alias(named)}:{number}".encode()).hexdigest() for number in count())
        keys = (f"{_LOCAL}{digest[:12]}" for digest in digests)
        return next(key for key in keys if self.by_id(kind, key) is None)

    def _add_alias(self, kind: NameKind, alias: str, key: str) -> None:
        self._database.run("INSERT OR IGNORE INTO aliases VALUES (?, ?, ?)", [kind, alias, key])

    def _set_name(self, kind: NameKind, key: str, name: str) -> None:
        sql = "UPDATE names SET name = ?, folded = ? WHERE kind = ? AND id = ?"
        self._database.run(sql, [tidy(name), fold(name), kind, key])

    def _pin(self, kind: NameKind, key: str) -> None:
        self._database.run("UPDATE names SET pinned = 1 WHERE kind = ? AND id = ?", [kind, key])


def alias_of(named: Named) -> str:
    """The alias under which a file's game or player is looked up."""
    return f"id:{named.id}" if named.id else _name_alias(named)


def _name_alias(named: Named) -> str:
    return f"{'guest' if named.guest else 'name'}:{fold(named.name)}"


def _issuer(key: str) -> str:
    """Cards, BoardGameGeek (which has `bgg-user-7` and `bgg-username-ada` for one person), or BG Stats."""
    if key.startswith(BGG_PREFIX):
        return "-".join(key.split("-")[:2])
    return _LOCAL if key.startswith(_LOCAL) else ""
