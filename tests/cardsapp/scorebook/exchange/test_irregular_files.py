"""Invented files with the irregularities that BG Stats and BoardGameGeek produce."""

import json
from itertools import permutations

import pytest
from attrs import evolve

from cardsapp.scorebook.exchange.csv_export import export_csv
from cardsapp.scorebook.exchange.own_json import export_json
from engine.scoring.names import NameKind
from engine.scoring.play import Counting
from tests.support.scorebook import PLAYERS, csv_rows, import_content, import_files, plays_in

TEAMS = {"usesTeams": True}

# A play's fields, each (score, winner, rank, team), and each row's team/score/place/result/proposed.
CASES = {
    "ranks beside scores": ({}, [("9", 1, 1, "0"), ("4", 0, 2, "")], "/9//won/won /4//lost/lost"),
    "ranks without points": (
        {"scoringSetting": 3},
        [("", 1, 1, ""), (None, 0, "2", ""), (None, 0, 0, "")],
        "//1/won/won //2/lost/lost ///lost/lost",
    ),
    "ranks in a co-op game": ({"scoringSetting": 6}, [(None, 0, 2, "")] * 2, "A//2/lost/ A//2/lost/"),
    "a traitor in a co-op game": (
        {"scoringSetting": 6},
        [("", 1, 0, ""), ("", 0, 0, "")],
        "A///won/ A///lost/",
    ),
    "co-op with a team for some": (
        {"scoringSetting": 4, **TEAMS},
        [("5", 1, 0, "0"), ("5", 1, 0, "")],
        "A/5//won/ A/5//won/",
    ),
    "co-op in two teams": (
        {"scoringSetting": 5, **TEAMS},
        [("5", 0, 0, "0"), ("5", 0, 0, "1")],
        "A/5//lost/ B/5//lost/",
    ),
    "co-op teams with ranks": (
        {"scoringSetting": 6, **TEAMS},
        [("", 1, 1, "0"), ("", 1, 1, "1")],
        "A//1/won/ A//1/won/",
    ),
    "a co-op draw": ({"scoringSetting": 12}, [("5", 0, 0, "")], "A/5//drawn/"),
    "a draw without points": (
        {"scoringSetting": 11},
        [("", 0, 0, "1"), ("", 0, 0, "0")],
        "///drawn/ ///drawn/",
    ),
    "a draw with a winner": (
        {"scoringSetting": 9},
        [("3", 1, 0, ""), ("3", 0, 0, "")],
        "/3//won/drawn /3//lost/drawn",
    ),
    "teams that take turns": (
        TEAMS,
        [("-2-6+1", 0, 2, 1), ("4-4+9", 1, 1, 0), ("-2-6+1", 0, 2, 1)],
        "B/-7//lost/lost A/9//won/won B/-7//lost/lost",
    ),
    "level teams": (TEAMS, [("4", 0, 0, "0"), ("4", 0, 0, "2")], "A/4//drawn/drawn B/4//drawn/drawn"),
    "alone among teams": (TEAMS, [("2", 0, 0, "0"), ("3", 1, 0, None)], "A/2//lost/lost B/3//won/won"),
    "numbers for strings": ({}, [(12, 0, 0, ""), (12.5, 1, 0, "")], "/12//lost/lost /12.5//won/won"),
    "text and a level pair": (
        {},
        [("49-46ish", 0, 0, ""), ("0.1+0.2", 0, 0, ""), (" 0,3 ", 0, 0, "")],
        "///lost/lost /0.3//drawn/drawn /0.3//drawn/drawn",
    ),
    "alone and no winner": ({"playDate": None}, [("1.250", 0, 0, "")], "/1.25//lost/won"),
    "invisible characters": ({"comments": "\u200bpasted\ufeff"}, [], "////"),
    "nobody": ({"comments": '=1; "a",\r\nb\n'}, [], "////"),
}

PAGES = """<?xml version="1.0" encoding="utf-8"?><plays page="1">
<play id="1" date="2019-00-00" quantity="0" nowinstats="1"><item name="Hafenbau"/><players/></play>
<play id="2" date="2020-02-29"><item name="hafenbau"/><comments>a\x0bb &lt;3</comments><players>
<player name="Ada" score="7" win="0"/><player username="ben" score="7.0" win="0"/><player name="" score=""/>
</players></play></plays>
\ufeff<?xml version='1.0'?>
<plays page="2">
<play id="1" date="2019-00-00" quantity="0" nowinstats="1"><item name="Hafenbau"/></play></plays>
<?xml version="1.0" encoding="utf-8"?><plays page="3"/>
"""


def play_of(uuid, results, **fields):
    scores = [
        {
            "playerRefId": number,
            "score": score,
            "winner": bool(winner),
            "rank": rank,
            "team": team,
            "metaData": "",
        }
        for number, (score, winner, rank, team) in enumerate(results)
    ]
    usual = {"playDate": "2024-05-06 20:00:00", "modificationDate": "2024-05-07 08:00:00", "scoresheet": ""}
    return {"uuid": uuid, "gameRefId": 1, "playerScores": scores, **usual, **fields}


def backup_of(*plays, names=PLAYERS[:3], changed="2024-01-01 08:00:00"):
    return {
        "games": [{"id": 1, "uuid": "G-1", "name": "Hafenbau"}],
        "players": [
            {"id": number, "uuid": f"P-{number}", "name": name, "modificationDate": changed}
            for number, name in enumerate(names)
        ],
        "plays": list(plays),
    }


def every_case():
    return backup_of(*(play_of(case, results, **fields) for case, (fields, results, _) in CASES.items()))


def outline(rows):
    return " ".join(
        "/".join(row[key] for key in ("team", "score", "place", "result", "proposed")) for row in rows
    )


def names_in(book, kind=NameKind.PLAYER):
    return sorted(named.name for named in book.roster.in_use(kind))


def sheet_of(*rows):
    return json.dumps({"groups": [{"rows": [{"label": "Ships", **row} for row in rows], "scores": {}}]})


def test_each_irregular_play_has_the_rows_it_should(book):
    import_content(book, every_case())
    rows = csv_rows(book)
    found = {case: outline(row for row in rows if row["play_id"] == case) for case in CASES}
    assert found == {case: expected for case, (_, _, expected) in CASES.items()}


def test_joined_pages_may_overlap_and_be_empty(book):
    assert import_content(book, PAGES) == (2, 0, 0)
    undated, level = plays_in(book)
    assert (undated.date, undated.quantity, undated.counting) == (None, 1, Counting.LEFT_OUT)
    assert (level.game, level.notes) == (undated.game, "ab <3")
    assert outline(csv_rows(book)[1:]) == "/7//drawn/drawn /7//drawn/drawn ///lost/lost"


@pytest.mark.parametrize("export", [export_csv, export_json])
def test_an_export_comes_back_unchanged_here_and_elsewhere(book, other_book, export):
    import_content(book, every_case())
    import_content(book, PAGES)
    count, before = len(plays_in(book)), export_json(book)
    assert import_content(book, export(book)) == (0, 0, count)
    assert export_json(book) == before
    assert import_content(other_book, export(book)) == (count, 0, 0)
    assert export(other_book) == export(book)
    assert import_content(other_book, every_case()) == (0, 0, len(CASES))
    assert import_content(other_book, PAGES) == (0, 0, 2)


def test_a_newer_backup_leaves_edits_merges_and_deletions(book):
    def backup(score, changed):
        results = [(score, 1, 0, ""), ("1", 0, 0, "")]
        return backup_of(*(play_of(uuid, results, modificationDate=changed) for uuid in "abc"))

    import_content(book, backup("5", "2024-06-01 08:00:00"))
    edited = book.save(evolve(book.stored("a").play, notes="mine"))
    book.delete("b")
    book.merges.merge(NameKind.PLAYER, edited.seats[1].player, edited.seats[0].player)
    assert import_content(book, backup("6", "2999-01-01 08:00:00")) == (0, 1, 1)
    assert [(play.id, play.seats[0].entries) for play in plays_in(book)] == [("a", ("5",)), ("c", ("6",))]
    assert names_in(book) == ["Ada"]


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_the_newest_backup_holds_in_whatever_order_they_come(book, order):
    for age in order:
        changed, text = f"202{age}-01-01 08:00:00", ("Ada", "Ada L.", "Ada")[age]
        import_content(
            book,
            backup_of(
                play_of("a", [("1", 1, 0, "")], comments=text, modificationDate=changed),
                names=[text],
                changed=changed,
            ),
        )
    assert (names_in(book), plays_in(book)[0].notes) == (["Ada"], "Ada")


def test_a_repeated_uuid_is_one_play_in_its_latest_form(book):
    later = play_of("A", [], comments="later", modificationDate="2025-01-01 08:00:00")
    assert import_content(book, backup_of(later, play_of("a", []))) == (1, 0, 0)
    assert plays_in(book)[0].notes == "later"


@pytest.mark.parametrize("order", list(permutations(["plays.xml", "one.bgsplay"])))
def test_names_match_across_the_files_of_one_import(book, tmp_path, order):
    (tmp_path / "plays.xml").write_text(PAGES, encoding="utf-8")
    (tmp_path / "one.bgsplay").write_text(json.dumps(backup_of(play_of("a", [("1", 1, 0, "")] * 2))))
    import_files(book, *(tmp_path / name for name in order))
    assert (names_in(book), names_in(book, NameKind.GAME)) == (["?", "Ada", "Ben"], ["Hafenbau"])


def test_namesakes_without_uuids_stay_apart_in_any_seating(book):
    backup = backup_of(play_of("a", [("1", 1, 0, "")] * 2))
    backup["players"] = [{"id": 1, "name": "Ada"}, {"id": 0, "name": "Ada"}]
    import_content(book, backup)
    assert names_in(book) == ["Ada", "Ada"]


def test_a_json_export_carries_a_rename_to_a_profile_with_the_same_plays(book, other_book):
    for each in (book, other_book):
        import_content(each, backup_of(play_of("a", [])))
    book.roster.rename(NameKind.GAME, plays_in(book)[0].game, "Harbour")
    import_content(other_book, export_json(book))
    assert names_in(other_book, NameKind.GAME) == ["Harbour"]


def test_an_anonymous_player_keeps_the_name_typed_for_the_play(book):
    play = play_of("a", [("1", 1, 0, "")])
    play["playerScores"][0]["anonymousName"] = "Ben's aunt"
    import_content(book, backup_of(play))
    assert plays_in(book)[0].seats[0].attributes == {"Name": "Ben's aunt"}


def test_a_sheet_is_kept_without_the_rows_that_do_not_count(book):
    sheet = sheet_of(
        {"scores": {"p-0": "4+3"}},
        {"label": "Turns", "type": "ignoredForTotal", "scores": {"p-0": "12", "p-1": "12"}},
        {"label": "Debts", "negative": True, "scores": {"P-0": "1+1"}},
    )
    import_content(book, backup_of(play_of("a", [("5", 1, 0, ""), ("0", 0, 0, "")], scoresheet=sheet)))
    (play,) = plays_in(book)
    assert play.rules.rows == ("Ships", "Debts")
    assert [seat.entries for seat in play.seats] == [("4+3", "-1-1"), ("0",)]


@pytest.mark.parametrize(
    ("first", "second"), [("0", "1"), ("Team 0", "Team 1"), ("team_1", "team_2"), ("p-0", "p-2")]
)
def test_a_team_finds_its_column_however_that_is_named(book, first, second):
    sheet = sheet_of({"scores": {first: "3", second: "1"}}, {"scores": {first: "4", second: "5"}})
    results = [("7", 1, 0, "0"), ("7", 1, 0, "0"), ("6", 0, 0, "1")]
    import_content(book, backup_of(play_of("a", results, scoresheet=sheet, **TEAMS)))
    assert [seat.entries for seat in plays_in(book)[0].seats] == [("3", "4"), ("3", "4"), ("1", "5")]
