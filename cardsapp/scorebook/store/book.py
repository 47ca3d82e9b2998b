"""One profile's scorebook: saving, loading and deleting plays."""

import json
from collections.abc import Iterator, Mapping
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from attrs import evolve, frozen

from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.store.codec import compact, structure, unstructure
from cardsapp.scorebook.store.database import Database
from cardsapp.scorebook.store.roster import Roster
from engine.scoring.choice import Offer
from engine.scoring.names import Named, NameKind, fold
from engine.scoring.play import Counting, Play, Seat, seat_points, sides_of
from engine.scoring.results import results_of
from engine.scoring.template import Template, WinBy

_Value = TypeVar("_Value")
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


def names_in(play: Play) -> list[tuple[NameKind, Named]]:
    return [(NameKind.GAME, play.game), *((NameKind.PLAYER, seat.player) for seat in play.seats)]


class Scorebook:
    """Every method may raise ScorebookError, and has then changed nothing."""

    def __init__(self, folder: Path) -> None:
        self.database = Database(folder)
        self.roster = Roster(self.database)

    def close(self) -> None:
        self.database.close()

    def entry(self, play_id: str) -> StoredPlay | None:
        rows = self.database.run(
            "SELECT number, name, game, guest, template, body, plays.revision, edited, entered FROM plays"
            " JOIN names ON kind = 'game' AND names.id = game WHERE plays.id = ?",
            [play_id],
        )
        if not rows:
            return None
        number, name, game, guest, template, body, revision, edited, entered = rows[0]
        players = self.database.run(
            "SELECT name, id, guest FROM seats JOIN names ON kind = 'player' AND id = player"
            " WHERE play = ? ORDER BY position",
            [number],
        )
        play = self._decoded(body, Play)
        if len(players) != len(play.seats):
            raise ScorebookError(Problem.DAMAGED_BOOK, self.database.path)
        seats = tuple(
            evolve(seat, player=Named(player, key, bool(is_guest)))
            for seat, (player, key, is_guest) in zip(play.seats, players, strict=True)
        )
        play = evolve(
            play, game=Named(name, game, bool(guest)), template=self._decoded(template, Template), seats=seats
        )
        return StoredPlay(play, revision, bool(edited), entered)

    def entries(self) -> Iterator[StoredPlay]:
        """The oldest first."""
        ids = self.database.column("SELECT id FROM plays ORDER BY date, time, number")
        return filter(None, map(self.entry, ids))

    def save(self, play: Play) -> Play:
        """Store what the user finished or edited, and return it with its game's and players' ids."""
        now = datetime.now().isoformat(sep=" ")
        with self.database.transaction():
            earlier = self.entry(play.id)
            if earlier is None:
                self._enrol_and_put(StoredPlay(play, now, entered=now))
                self.database.run("DELETE FROM draft")
            elif earlier.play != play:
                self._enrol_and_put(StoredPlay(play, now, edited=True, entered=earlier.entered))
        stored = self.entry(play.id)
        return stored.play if stored else play

    def delete(self, play_id: str) -> StoredPlay | None:
        """No import brings the play back. `restore` does, with what this returns."""
        with self.database.transaction():
            entry = self.entry(play_id)
            self.database.run(
                "DELETE FROM seats WHERE play IN (SELECT number FROM plays WHERE id = ?)", [play_id]
            )
            self.database.run("DELETE FROM plays WHERE id = ?", [play_id])
            self.bury(play_id)
        return entry

    def restore(self, entry: StoredPlay) -> None:
        with self.database.transaction():
            self.database.run("DELETE FROM deleted WHERE id = ?", [entry.play.id])
            self._enrol_and_put(entry)

    def bury(self, play_id: str) -> None:
        sql = "INSERT OR IGNORE INTO deleted SELECT ? WHERE NOT EXISTS (SELECT 1 FROM plays WHERE id = ?)"
        self.database.run(sql, [play_id, play_id])

    def deleted_ids(self) -> list[str]:
        return self.database.column("SELECT id FROM deleted ORDER BY id")

    def draft(self) -> Play | None:
        """The unfinished play."""
        return next(
            (self._decoded(text, Play) for text in self.database.column("SELECT play FROM draft")), None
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
        return self._decoded(texts[0], Template) if texts else None

    def templates_used(self, game: Named) -> list[Offer]:
        sql = "SELECT template, sum(quantity) FROM plays WHERE game = ? GROUP BY template"
        rows = self.database.run(sql, [self.roster.find(NameKind.GAME, game)])
        return [Offer(self._decoded(template, Template), plays) for template, plays in rows]

    def put(self, entry: StoredPlay, ids: Ids) -> None:
        """Add or replace a play, inside the caller's transaction."""
        play = entry.play
        row = {
            "id": play.id,
            "game": ids[NameKind.GAME, play.game],
            "date": play.date.isoformat() if play.date else "",
            "time": play.time,
            "quantity": play.quantity,
            "rated": play.counting is Counting.COUNTS,
            "lowest_wins": play.rules.decided_by is WinBy.LOWEST,
            "location": play.location,
            "notes": play.notes,
            "search": _search_text(play),
            "revision": entry.revision,
            "edited": entry.edited,
            "entered": entry.entered,
            "template": _template_text(play.template),
            "body": compact(_body(play)),
        }
        run = self.database.run
        number = next(iter(self.database.column("SELECT number FROM plays WHERE id = ?", [play.id])), None)
        run(
            f"REPLACE INTO plays (number, {', '.join(row)}) VALUES (?{', ?' * len(row)})",
            [number, *row.values()],
        )
        (number,) = self.database.column("SELECT last_insert_rowid()")
        run("DELETE FROM seats WHERE play = ?", [number])
        results = results_of(play)
        for side, members in enumerate(sides_of(play)):
            for position in members:
                seat = play.seats[position]
                values = [number, position, ids[NameKind.PLAYER, seat.player], side, results[position].value]
                run("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?)", [*values, _points(play, seat)])

    def _enrol_and_put(self, entry: StoredPlay) -> None:
        self.put(
            entry, {(kind, named): self.roster.enrol(kind, named) for kind, named in names_in(entry.play)}
        )

    def _decoded(self, text: str, kind: type[_Value]) -> _Value:
        try:
            return structure(json.loads(text), kind)
        except (ScorebookError, TypeError, ValueError) as error:
            raise ScorebookError(Problem.DAMAGED_BOOK, self.database.path) from error


def is_same_play(stored: Play, other: Play, ids: Ids) -> bool:
    """Whether saving `other` in place of `stored` would change nothing."""
    return (
        [named.id for _, named in names_in(stored)] == [ids[name] for name in names_in(other)]
        and stored.template == other.template
        and _body(stored) == _body(other)
    )


def _body(play: Play) -> dict[str, Any]:
    """The play without its template, and with blanks for the names, which can change without it."""
    body: dict[str, Any] = unstructure(play)
    body.pop("template", None)
    body["game"] = {"name": ""}
    for seat in body.get("seats", ()):
        seat["player"] = {"name": ""}
    return body


@lru_cache(maxsize=256)
def _template_text(template: Template) -> str:
    return compact(unstructure(template))


def _search_text(play: Play) -> str:
    values = (value for seat in play.seats for value in seat.attributes.values())
    return fold(" ".join([play.location, play.notes, *values]))


def _points(play: Play, seat: Seat) -> float | None:
    points = seat_points(play.rules, seat)
    return None if points is None else float(points)
