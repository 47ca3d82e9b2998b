"""Making a database of the present version, anew or from an earlier one."""

import json
import os
from collections import defaultdict
from contextlib import closing, suppress
from pathlib import Path

from attrs import evolve

from cardsapp.scorebook.problems import ScorebookError
from cardsapp.scorebook.store import schema
from cardsapp.scorebook.store.database import Database, draft_of
from cardsapp.scorebook.store.play_rows import Holder, columns_of, decoded, write_row
from cardsapp.scorebook.store.roster import Roster
from cardsapp.system.renaming import rename
from engine.scoring.names import NameKind
from engine.scoring.play import Play
from engine.scoring.template import Template

_KEPT_COLUMNS = ("revision", "edited", "entered", "other_ids", "has_details")
_Holders = dict[tuple[str, str], list[Holder]]
"""By the kind of name and the play's id: its one game, or the player of each seat."""


def create_database(path: Path) -> None:
    """The file appears with its tables, so an empty file always means that something was lost."""
    with draft_of(path) as draft:
        draft.touch()
        with closing(Database(draft)) as database:
            migrate(database)
        with suppress(OSError):
            os.link(draft, path)  # unlike a rename, it never replaces one that was made meanwhile
        if not path.exists():  # the file system has no links
            rename(draft, path)


def migrate(database: Database) -> None:
    """A play that is damaged stays so, and does not stop the others."""
    with database.transaction():
        # The version is read under the lock, because another process may have been quicker.
        (version,) = database.column("PRAGMA user_version")
        for statement in schema.statements(version, schema.VERSION):
            database.run(statement)
        if version < 3:
            _rewrite_plays(database)


def _rewrite_plays(database: Database) -> None:
    """Version 2 had no checksum over what it derived from a play, so all that is derived again."""
    holders: _Holders = defaultdict(list)
    games = "SELECT 'game', id, game FROM plays"
    players = "SELECT 'player', id, player FROM old_seats JOIN plays ON number = play ORDER BY play, position"
    for kind, play_id, key in [*database.run(games), *database.run(players)]:
        holders[kind, play_id].append(Holder(key))
    for text in database.column("SELECT merge FROM merges ORDER BY number"):
        with suppress(LookupError, TypeError, ValueError):  # a damaged one is reported when it is offered
            _mark_merged(Roster(database), holders, text)
    for play_id, template, body, *kept in database.run(
        f"SELECT id, template, body, {', '.join(_KEPT_COLUMNS)} FROM plays WHERE {schema.intact_play(2)}"
    ):
        try:
            play = evolve(decoded(database, body, Play), template=decoded(database, template, Template))
            columns = columns_of(play, holders["game", play_id][0], holders["player", play_id])
        except (ScorebookError, ValueError):
            continue
        write_row(database, columns | dict(zip(_KEPT_COLUMNS, kept, strict=True)))
    database.run("UPDATE merges SET merge = json_remove(merge, '$.seats') WHERE json_valid(merge)")
    database.run("DROP TABLE old_seats")


def _mark_merged(roster: Roster, holders: _Holders, text: str) -> None:
    """Version 2 listed the seats that a merge moved. An edit since can only have moved one forward."""
    merge = json.loads(text)
    kind, origin = NameKind(merge["kind"]), merge["named"]["id"]
    target = roster.by_id(kind, origin)
    for play_id, position in merge["seats"]:
        seats = holders[kind, play_id]
        held = [at for at, holder in enumerate(seats[: position + 1]) if holder.id == target]
        if held and not seats[held[-1]].merged_from:
            seats[held[-1]] = seats[held[-1]]._replace(merged_from=origin)
