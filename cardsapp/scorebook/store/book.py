"""One profile's scorebook: saving, loading and deleting plays."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from attrs import evolve, frozen

from cardsapp.scorebook.problems import ScorebookError
from cardsapp.scorebook.store.codec import compact, structure, unstructure
from cardsapp.scorebook.store.copies import Copies
from cardsapp.scorebook.store.database import Database, checksum
from cardsapp.scorebook.store.merges import Merges
from cardsapp.scorebook.store.opening import open_database
from cardsapp.scorebook.store.roster import Roster
from engine.scoring.choice import Offer
from engine.scoring.names import Named, NameKind, search_form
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
    other_ids: tuple[str, ...] = ()
    """Under which other sources know it: BoardGameGeek, or a hand-made sheet by its content."""
    has_details: bool = False
    """Its source's start player, first plays, variant and expansions were read, which version 1 did not."""


def names_in(play: Play) -> list[tuple[NameKind, Named]]:
    return [(NameKind.GAME, play.game), *((NameKind.PLAYER, seat.player) for seat in play.seats)]


class Scorebook:
    """Every method may raise ScorebookError, and has then changed nothing."""

    def __init__(self, folder: Path, *, keeps_copies: bool = True) -> None:
        """Without `keeps_copies` the caller sees to the day's copy."""
        self._keeps_copies = keeps_copies
        self.database = open_database(folder, keeps_copies)
        self.copies = Copies(folder)
        self.roster = Roster(self.database)
        self.merges = Merges(self.database, self.roster)

    def close(self) -> None:
        """Brings the day's copy up to date."""
        with suppress(ScorebookError):  # damage is reported when the scorebook is next used
            if self._keeps_copies and self.database.is_open and self.database.was_changed:
                self.copies.keep_daily(self.database)
        self.database.close()

    def stored(self, play_id: str) -> StoredPlay | None:
        return read_stored(self.database, play_id)

    def all_stored(self) -> Iterator[StoredPlay]:
        """The oldest first."""
        ids = self.database.column("SELECT id FROM plays ORDER BY date, time, number")
        return filter(None, map(self.stored, ids))

    def other_ids(self) -> dict[str, list[str]]:
        """Each play's id, with those under which other sources know it."""
        rows = self.database.run("SELECT id, other_ids FROM plays")
        return {key: str(others).split() for key, others in rows}

    def save(self, play: Play) -> Play:
        """Store what the user finished or edited, and return it with its game's and players' ids."""
        now = datetime.now().isoformat(sep=" ")
        with self.database.transaction():
            earlier = self.stored(play.id)
            if earlier is None:
                self.put_with_names(StoredPlay(play, now, entered=now))
                self.database.run("DELETE FROM draft")
            elif earlier.play != play:
                self.put_with_names(evolve(earlier, play=play, revision=now, edited=True))
        stored = self.stored(play.id)
        return stored.play if stored else play

    def delete(self, play_id: str) -> StoredPlay | None:
        """No import brings the play back. `restore` does, with what this returns."""
        with self.database.transaction():
            stored = self.stored(play_id)
            self.remove(play_id)
            for key in (play_id, *(stored.other_ids if stored else ())):
                self.mark_deleted(key)
        return stored

    def restore(self, stored: StoredPlay) -> None:
        with self.database.transaction():
            keys = (stored.play.id, *stored.other_ids)
            self.database.run_for_each("DELETE FROM deleted WHERE id = ?", ([key] for key in keys))
            self.put_with_names(stored)

    def remove(self, play_id: str) -> None:
        """Inside the caller's transaction. A later import may bring the play back."""
        run = self.database.run
        run("DELETE FROM seats WHERE play IN (SELECT number FROM plays WHERE id = ?)", [play_id])
        run("DELETE FROM plays WHERE id = ?", [play_id])

    def mark_deleted(self, play_id: str) -> None:
        """Keeps imports from bringing a play that is not here."""
        sql = "INSERT OR IGNORE INTO deleted SELECT ? WHERE NOT EXISTS (SELECT 1 FROM plays WHERE id = ?)"
        self.database.run(sql, [play_id, play_id])

    def deleted_ids(self) -> list[str]:
        return self.database.column("SELECT id FROM deleted ORDER BY id")

    def draft(self) -> Play | None:
        """The unfinished play."""
        return next(
            (_decoded(self.database, text, Play) for text in self.database.column("SELECT play FROM draft")),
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
        return _decoded(self.database, texts[0], Template) if texts else None

    def templates_used(self, game: Named) -> list[Offer]:
        sql = "SELECT template, sum(quantity) FROM plays WHERE game = ? GROUP BY template"
        rows = self.database.run(sql, [self.roster.find(NameKind.GAME, game)])
        return [Offer(_decoded(self.database, template, Template), plays) for template, plays in rows]

    def put(self, stored: StoredPlay, ids: Ids) -> None:
        """Add or replace a play, inside the caller's transaction."""
        play = stored.play
        template, body = _template_text(play.template), compact(_body(play))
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
            "minutes": play.minutes,
            "search": _search_text(play),
            "revision": stored.revision,
            "edited": stored.edited,
            "entered": stored.entered,
            "other_ids": " ".join(stored.other_ids),
            "has_details": stored.has_details,
            "template": template,
            "body": body,
            "checksum": checksum(play.id, template, body),
        }
        self.database.run(
            f"REPLACE INTO plays (number, {', '.join(row)})"
            f" VALUES ((SELECT number FROM plays WHERE id = ?){', ?' * len(row)})",
            [play.id, *row.values()],
        )
        (number,) = self.database.column("SELECT last_insert_rowid()")
        self.database.run("DELETE FROM seats WHERE play = ?", [number])
        results, sides = (
            results_of(play),
            {at: side for side, seats in enumerate(sides_of(play)) for at in seats},
        )
        self.database.run_for_each(
            "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?)",
            (
                (
                    number,
                    at,
                    ids[NameKind.PLAYER, seat.player],
                    sides[at],
                    results[at].value,
                    _points(play, seat),
                )
                for at, seat in enumerate(play.seats)
            ),
        )

    def put_with_names(self, stored: StoredPlay) -> None:
        """Like `put`, and adds the game and the players that are new."""
        self.put(
            stored, {(kind, named): self.roster.enrol(kind, named) for kind, named in names_in(stored.play)}
        )


def read_stored(database: Database, play_id: str) -> StoredPlay | None:
    rows = database.run(
        "SELECT number, name, game, guest, template, body, checksum = checksum(plays.id, template, body),"
        " plays.revision, edited, entered, other_ids, has_details"
        " FROM plays LEFT JOIN names ON kind = 'game' AND names.id = game WHERE plays.id = ?",
        [play_id],
    )
    if not rows:
        return None
    number, name, game, guest, template, body, intact, *origin = rows[0]
    revision, edited, entered, other_ids, has_details = origin
    players = database.run(
        "SELECT name, id, guest FROM seats JOIN names ON kind = 'player' AND id = player"
        " WHERE play = ? ORDER BY position",
        [number],
    )
    play = _decoded(database, body, Play)
    texts = [name, revision, entered, other_ids, *(player[0] for player in players)]
    if not intact or len(players) != len(play.seats) or set(map(type, texts)) != {str}:
        raise database.damaged()
    seats = tuple(
        evolve(seat, player=Named(player, key, bool(is_guest)))
        for seat, (player, key, is_guest) in zip(play.seats, players, strict=True)
    )
    game = Named(name, game, bool(guest))
    play = evolve(play, game=game, template=_decoded(database, template, Template), seats=seats)
    return StoredPlay(play, revision, bool(edited), entered, tuple(other_ids.split()), bool(has_details))


def _decoded(database: Database, text: str, kind: type[_Value]) -> _Value:
    try:
        return structure(json.loads(text), kind)
    except (ScorebookError, TypeError, ValueError) as error:
        raise database.damaged() from error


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
    return search_form(" ".join([play.location, play.notes, play.variant, *play.expansions, *values]))


def _points(play: Play, seat: Seat) -> float | None:
    points = seat_points(play.rules, seat)
    return None if points is None else float(points)
