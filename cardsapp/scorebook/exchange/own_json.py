"""The scorebook's own JSON, which holds everything."""

import json

from attrs import field, frozen

from cardsapp.scorebook.exchange.batch import Batch, check_players
from cardsapp.scorebook.exchange.lenient_values import Fields, as_fields, as_records
from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.store.book import Scorebook, StoredPlay
from cardsapp.scorebook.store.codec import structure, unstructure
from cardsapp.scorebook.store.roster import Known
from cardsapp.storage.documents import version_of
from engine.scoring.play import Play
from engine.scoring.season import Season

FORMAT = "cards-scorebook"
VERSION = 3


@frozen
class _Export:
    format: str
    version: int
    plays: list[StoredPlay]
    names: list[Known] = field(factory=list)
    deleted: list[str] = field(factory=list)
    unfinished: Play | None = None
    seasons: list[Season] = field(factory=list)


def export_json(book: Scorebook) -> str:
    export = _Export(
        FORMAT,
        VERSION,
        list(book.all_stored()),
        book.roster.everyone(),
        book.deleted_ids(),
        book.draft(),
        book.seasons.all(),
    )
    return json.dumps(unstructure(export), ensure_ascii=False, indent=1) + "\n"


def is_export(document: Fields) -> bool:
    return document.get("format") == FORMAT


def read_export(document: Fields) -> Batch:
    version_of(document, VERSION, FORMAT)  # later versions only added keys
    for entry in as_records(document.get("plays")):
        check_players(as_fields(entry.get("play")).get("seats"))
    check_players(as_fields(document.get("unfinished")).get("seats"))
    try:
        export = structure(document, _Export)
    except ScorebookError:
        _name_the_damaged_play(document.get("plays"))
        raise
    return Batch(
        export.plays,
        roster=export.names,
        deleted=export.deleted,
        draft=export.unfinished,
        seasons=export.seasons,
        is_export=True,
    )


def _name_the_damaged_play(plays: object) -> None:
    for number, play in enumerate(plays if isinstance(plays, list) else [], start=1):
        try:
            structure(play, StoredPlay)
        except ScorebookError as error:
            raise ScorebookError(Problem.BAD_PLAY, number=number) from error
