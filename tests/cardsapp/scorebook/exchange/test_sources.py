"""BG Stats and BoardGameGeek: their ids, their details, and plays that are in both."""

import json
from itertools import permutations

import pytest
from attrs import evolve

from cardsapp.scorebook.exchange.own_json import export_json
from cardsapp.scorebook.import_summary import QuotedText
from engine.scoring.names import NameKind
from tests.support.scorebook import (
    RELEASED,
    SAMPLES,
    import_content,
    import_files,
    outlines,
    plays_in,
    summary_of,
)

BACKUP, PAGE = RELEASED / "night.json", RELEASED / "night.xml"


def counts(book, kind):
    return sorted((named.name, plays) for named, plays in book.roster.in_use(kind).items())


def test_namesakes_are_told_apart_by_their_ids(book):
    assert import_files(book, SAMPLES / "same-names.xml") == (2, 0, 0)
    assert counts(book, NameKind.GAME) == [("Wüste", 1)] * 2
    assert outlines(book) == [
        "2024-01-01 Wüste: Alexandra 12 won, Alex 3 lost",
        "2024-01-02 Wüste: Alexandra 1 lost, Alex 9 won",
    ]
    assert import_files(book, SAMPLES / "same-names.xml") == (0, 0, 2)


def test_a_guest_is_not_the_member_of_the_same_name_at_the_same_table(book):
    players = '<player name="Alex" userid="0" win="1"/><player name="Alex" userid="7" username="alex"/>'
    import_content(
        book, f'<plays><play id="1">{players}</play><play id="2"><player username="Alex"/></play></plays>'
    )
    assert counts(book, NameKind.PLAYER) == [("Alex", 1), ("Alex", 2)]


def test_the_details_of_a_play_are_kept_and_the_rest_is_named(book):
    (notice,) = summary_of(book, BACKUP).notices
    assert str(notice) == "night.json: Left out, as Cards has no place for it: photos, ratings, tags"
    play = plays_in(book)[0]
    assert (play.variant, play.expansions) == ("Nordküste", ("Leuchttürme",))
    assert [(seat.started, seat.first_play) for seat in play.seats] == [(False, True), (True, False)]


@pytest.mark.parametrize("files", list(permutations([BACKUP, PAGE])))
@pytest.mark.parametrize("together", [True, False])
def test_a_play_that_is_in_both_arrives_once(book, files, together):
    for paths in [files] if together else [[path] for path in files]:
        import_files(book, *paths)
    assert outlines(book) == [
        "2025-06-01 Mosaik: Mira 30 won, Tom 20 lost",
        "2025-06-02 Mosaik: Mira 5 lost, Tom 9 won",
        "2025-06-03 Mosaik: Mira 1 won",
    ]
    assert plays_in(book)[0].variant == "Nordküste"
    assert (counts(book, NameKind.PLAYER), counts(book, NameKind.GAME)) == (
        [("Mira", 3), ("Tom", 2)],
        [("Mosaik", 3)],
    )
    assert [import_files(book, path)[:2] for path in files] == [(0, 0)] * 2


@pytest.mark.parametrize("files", list(permutations([BACKUP, PAGE])))
def test_an_edit_and_a_deletion_hold_when_the_other_source_brings_the_play(book, files):
    import_files(book, files[0])
    first, second = (
        play for play in plays_in(book) if play.game.name != "Leuchttürme" and len(play.seats) == 2
    )
    book.save(evolve(first, notes="mine"))
    book.delete(second.id)
    import_files(book, files[1])
    assert [(str(play.date), play.notes) for play in plays_in(book)] == [
        ("2025-06-01", "mine"),
        ("2025-06-03", ""),
    ]


def test_other_doubles_are_shown_and_not_merged(book, tmp_path):
    backup = json.loads(BACKUP.read_bytes())
    backup["plays"][1]["bggId"] = 0
    import_content(book, backup)
    summary = summary_of(book, PAGE)
    assert (summary.added, summary.notices[-1].items) == (2, (QuotedText("2025-06-02 Mosaik"),))


def test_a_backup_from_before_a_newer_page_does_not_take_it_back(book):
    page = (SAMPLES / "twin-bgg.xml").read_text(encoding="utf-8")
    import_content(book, page)
    backup = export_json(book)
    assert import_content(book, page.replace('score="5"', 'score="6"')) == (0, 1, 0)
    assert import_content(book, backup) == (0, 0, 1)
    assert outlines(book) == ["2025-03-14 Azul: Ada 6 won, Bo 3 lost"]
