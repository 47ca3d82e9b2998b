import csv
import json

import pytest
from attrs import evolve

from cardsapp.scorebook.exchange import files
from cardsapp.scorebook.exchange.importing import bring_in
from cardsapp.scorebook.exchange.own_json import export_json
from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.store.duels import record_duel
from cardsapp.scorebook.store.summaries import summaries
from engine.scoring.names import NameKind
from engine.scoring.play import Counting, is_cooperative
from engine.scoring.play_filter import PlayFilter
from engine.scoring.results import changed_by_hand
from engine.scoring.template import Scoring
from tests.support.scorebook import (
    SAMPLES,
    csv_rows,
    duel,
    import_content,
    import_files,
    import_samples,
    invented_backup,
    play_with,
    plays_in,
    proposed,
    results,
)

BACKUP = (SAMPLES / "bgstats.json").read_text(encoding="utf-8")
PAGES = (SAMPLES / "bgg.xml").read_text(encoding="utf-8")


def backup_of(*scores, game=None, **play):
    """One play with these `playerScores`, of players 0, 1 and so on."""
    return {
        "games": [{"id": 1, "name": "Hafenbau", **(game or {})}],
        "players": [{"id": n, "name": f"Player {n}"} for n in range(len(scores))],
        "plays": [
            {
                "uuid": "A",
                "gameRefId": 1,
                "playerScores": [{"playerRefId": n, **s} for n, s in enumerate(scores)],
                **play,
            }
        ],
    }


def imported(book, *scores, **play):
    import_content(book, backup_of(*scores, **play))
    return book.stored("a").play


def named(book, kind, name):
    return next(each for each in book.roster.in_use(kind) if each.name == name)


def test_the_samples_import_to_the_expected_rows_and_again_change_nothing(book):
    assert import_samples(book) == (21, 0, 0)
    columns = ("date", "game", "player", "score", "result", "proposed")
    with (SAMPLES / "expected.csv").open(encoding="utf-8", newline="") as file:
        expected = [[row[column] for column in columns] for row in csv.DictReader(file)]
    assert [[row[column] for column in columns] for row in csv_rows(book)] == expected
    before = book.database.path.read_bytes()
    assert import_samples(book) == (0, 0, 21)
    assert book.database.path.read_bytes() == before


def test_what_the_samples_hold_beyond_results(book):
    import_samples(book)
    by_day = {str(play.date)[5:]: play for play in plays_in(book)}
    assert changed_by_hand(by_day["03-05"]) == [True, False, False]
    assert by_day["03-02"].time == "23:30:00"
    assert is_cooperative(by_day["03-09"])
    assert not by_day["03-08"].rules.has_teams
    assert by_day["03-13"].rules.rows == ("Ships", "Bonus", "Empty berths")
    assert [seat.entries for seat in by_day["03-13"].seats] == [("25", "", "-16"), ("20+6", "7", "-16")]
    assert by_day["03-14"].rules.scoring is Scoring.POINTS
    assert (by_day["03-15"].rules.scoring, by_day["03-15"].location) == (Scoring.PLACEMENT, "Küche")
    assert (by_day["03-16"].counting, by_day["04-04"].counting) == (Counting.NO_RESULT, Counting.LEFT_OUT)
    assert (by_day["04-01"].location, by_day["04-01"].minutes) == ("Café & Bar", 45)
    assert by_day["04-03"].seats[0].entries == ("Decisive",)
    assert book.roster.in_use(NameKind.GAME)[named(book, NameKind.GAME, "Schach")] == 1 + 3
    assert sum(summary.rated for summary in summaries(book, PlayFilter())) == 18


@pytest.mark.parametrize(
    ("setting", "proposal", "result"),
    [
        (0, "won lost", "lost lost"),
        (1, "lost won", "lost lost"),
        (2, "won lost", "lost lost"),
        (3, "? ?", "lost lost"),
        (4, "? ?", "lost lost"),
        (8, "won lost", "drawn drawn"),
        (9, "lost won", "drawn drawn"),
    ],
)
def test_the_scoring_setting_overrides_the_game(book, setting, proposal, result):
    play = imported(book, {"score": "1"}, {"score": "2"}, game={"highestWins": False}, scoringSetting=setting)
    assert (proposed(play), results(play)) == (proposal, result)
    assert [row["score"] for row in csv_rows(book)] == ["1", "2"]


def test_a_sheet_may_be_keyed_by_team(book):
    sheet = json.dumps(
        {"rounds": [{"rows": [{"label": "{row}.", "scores": {"0": n, "1": "2"}} for n in "34"]}]}
    )
    scores = [{"score": score, "team": team, "role": "Spy"} for score, team in ("70", "70", "41")]
    play = imported(book, *scores, usesTeams=True, scoresheet=sheet)
    assert play.rules.scoring is Scoring.ROUNDS
    assert [(seat.team, seat.entries) for seat in play.seats] == [("A", ("3", "4"))] * 2 + [("B", ("2", "2"))]
    assert play.seats[0].attributes == {"Role": "Spy"}


@pytest.mark.parametrize("sheet", ['{"groups": [{"rows": [{"label": "x", "scores": {"u": "8"}}]}]}', "{", 7])
def test_the_score_is_the_total_when_the_sheet_is_of_no_use(book, sheet):
    play = imported(book, {"score": "9", "metaData": '{"scoreUuid": "u"}'}, scoresheet=sheet)
    assert (play.rules.scoring, play.seats[0].entries) == (Scoring.POINTS, ("9",))


def test_an_ignored_play_is_kept_and_left_out_of_win_rates(book):
    assert imported(book, {"winner": True}, ignored=True).counting is Counting.LEFT_OUT


@pytest.mark.parametrize("value", ["missing", None, "", -1, 1.5, True, [[]], {"new": 1}, "\ud83d\0"])
def test_any_key_may_be_missing_or_of_another_type(book, value):
    def spoiled(node, key):
        if isinstance(node, list):
            return [spoiled(item, key) for item in node]
        if not isinstance(node, dict):
            return node
        return {
            k: value if k == key else spoiled(v, key)
            for k, v in node.items()
            if (k, value) != (key, "missing")
        }

    backup = json.loads(BACKUP)
    backup["plays"] = backup["plays"][7::3]
    records = [*backup["games"], *backup["players"], *backup["plays"], *backup["plays"][0]["playerScores"]]
    path = book.database.path.with_name("backup.json")
    batches = []
    for key in sorted({key for record in records for key in record} | {"games", "players", "locations"}):
        path.write_text(json.dumps(spoiled(backup, key)))
        batches += files.read_files([path])
        assert len(batches[-1].entries) == 4, key
    assert bring_in(book, batches, lambda _: None).added == len(plays_in(book))


def test_a_newer_backup_updates_only_what_changed_and_an_older_one_nothing(book):
    old = invented_backup(5)
    for play in old["plays"]:
        play["modificationDate"] = "2025-01-01 10:00:00"
    new = json.loads(json.dumps(old))
    new["plays"][0].update(comments="new", modificationDate="2025-02-01 10:00:00")
    new["plays"][1]["uuid"] = new["plays"][1]["uuid"].upper()
    new["plays"].append({**new["plays"][2], "uuid": "same game and time"})
    import_content(book, old)
    assert import_content(book, new) == (1, 1, 4)
    assert import_content(book, old) == (0, 0, 5)
    assert book.stored("play-0").play.notes == "new"


def test_edits_merges_renames_and_deletions_survive_an_import(book):
    import_samples(book)
    first, second, *_ = plays_in(book)
    book.save(evolve(first, notes="mine"))
    book.delete(second.id)
    book.merges.merge(
        NameKind.PLAYER, named(book, NameKind.PLAYER, "example"), named(book, NameKind.PLAYER, "Spieler Ä")
    )
    book.merges.merge(
        NameKind.GAME, named(book, NameKind.GAME, "Rommé"), named(book, NameKind.GAME, "Schach")
    )
    book.roster.rename(NameKind.GAME, named(book, NameKind.GAME, "Hafenbau"), "Harbour")
    before = plays_in(book)
    assert import_samples(book) == (0, 0, 20)
    assert plays_in(book) == before
    assert {game.name for game in book.roster.in_use(NameKind.GAME)} == {
        "Harbour",
        "Schach",
        "Word Relay",
        "Lighthouse Crew",
    }


@pytest.mark.parametrize("uuids", [("u1", "u2"), (None, None)])
def test_two_players_can_have_the_same_name(book, uuids):
    backup = backup_of({}, {})
    backup["players"] = [{"id": n, "name": "Ada", "uuid": uuid} for n, uuid in enumerate(uuids)]
    import_content(book, backup)
    assert import_content(book, backup) == (0, 0, 1)
    assert [player.name for player in book.roster.in_use(NameKind.PLAYER)] == ["Ada", "Ada"]


def test_players_match_by_uuid_and_follow_a_rename_unless_renamed_here(book):
    book.save(play_with("1"))
    backup = backup_of({})

    def names_after_import(name):
        backup["players"] = [{"id": 0, "name": name, "uuid": "U1"}]
        import_content(book, backup)
        return {player.name: plays for player, plays in book.roster.in_use(NameKind.PLAYER).items()}

    assert names_after_import("Ada") == {"Ada": 2}
    assert names_after_import("Ada L.") == {"Ada L.": 2}
    book.roster.rename(NameKind.PLAYER, named(book, NameKind.PLAYER, "Ada L."), "Countess")
    assert names_after_import("Lovelace") == {"Countess": 2}


def test_the_json_export_loses_nothing(book, other_book, tmp_path):
    import_samples(book)
    record_duel(tmp_path, duel())
    book.save(play_with("1+2", "", scoring=Scoring.SHEET, rows=("Ships", "Goods")))
    book.delete("bgg-901")
    book.roster.rename(NameKind.GAME, named(book, NameKind.GAME, "Hafenbau"), "Harbour")
    book.keep_draft(play_with("3", play_id="unfinished"))
    assert import_content(other_book, export_json(book)) == (22, 0, 0)
    assert export_json(other_book) == export_json(book)
    assert import_samples(other_book) == (0, 0, 20)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", [BACKUP, PAGES], ids=["json", "xml"])
def test_any_encoding_and_line_ending_reads_alike(book, other_book, text, encoding):
    import_content(book, text)
    import_content(other_book, text.replace("\n", "\r\n").encode(encoding))
    assert csv_rows(other_book) == csv_rows(book)


REFUSED = {
    "half a backup": (BACKUP[:5000], Problem.CUT_SHORT),
    "cut inside a word": (BACKUP[: BACKUP.index("false") + 2], Problem.CUT_SHORT),
    "half a page": (PAGES[:-30], Problem.CUT_SHORT),
    "broken JSON": (BACKUP.replace('"plays":', '"plays"'), Problem.SYNTAX),
    "broken XML": (PAGES.replace("</item>", "", 1), Problem.SYNTAX),
    "empty": ("", Problem.EMPTY),
    "half a workbook": (b"PK\x03\x04\x14\x00\x00\x00\x08\x00x", Problem.BAD_WORKBOOK),
    "a picture": (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00", Problem.NOT_TEXT),
    "millions of lists": ("[" + "[]," * 2_600_000 + "[]]", Problem.TOO_MANY_VALUES),
    "a crowd in XML": ("<plays><play>" + "<player/>" * 501 + "</play></plays>", Problem.TOO_MANY_PLAYERS),
    "a crowd in rows": (
        "Game,Player\n" + "".join(f"Go,P{n}x\n" for n in range(501)),
        Problem.TOO_MANY_PLAYERS,
    ),
    "a crowd in a cell": ("Game,Players\nGo," + "Ada+" * 501 + "\n", Problem.TOO_MANY_PLAYERS),
    "other JSON": ('{"plays": [{"title": "Hamlet"}]}', Problem.OTHER_KIND),
    "a web page": ("<!DOCTYPE html><html></html>", Problem.OTHER_KIND),
    "prose": ("Dear diary,\nwe played.", Problem.OTHER_KIND),
    "deep JSON": ('{"plays": [], "x": ' + "[" * 40 + "]" * 40 + "}", Problem.TOO_DEEP),
    "bottomless JSON": ("[" * 100_000, Problem.TOO_DEEP),
    "deep XML": ("<plays>" + "<a>" * 40 + "</a>" * 40 + "</plays>", Problem.TOO_DEEP),
    "entities": ('<!DOCTYPE plays [<!ENTITY a "b">]><plays><play id="&a;"/></plays>', Problem.DOCTYPE),
    "a crowd": (json.dumps(backup_of(*[{}] * 501)), Problem.TOO_MANY_PLAYERS),
    "a retyped date": (BACKUP.replace("2025-03-01", "01/03/2025"), Problem.BAD_DATE),
    "null for a text": (
        '{"format":"cards-scorebook","version":1,"plays":[{"play":{"id":"a","game":{"name":null}}}]}',
        Problem.BAD_PLAY,
    ),
    "a newer export": ('{"format": "cards-scorebook", "version": 4}', Problem.NEWER_VERSION),
    "a damaged export": ('{"format": "cards-scorebook", "version": 1, "plays": [{}]}', Problem.BAD_PLAY),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_bad_file_is_refused_by_cause_and_nothing_changes(book, tmp_path, case):
    content, problem = REFUSED[case]
    path = tmp_path / "bad"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    with pytest.raises(ScorebookError) as error:
        import_files(book, SAMPLES / "bgg.xml", path)
    assert (error.value.problem, error.value.file) == (problem, path)
    assert plays_in(book) == []


def test_a_file_past_the_size_limit_is_refused(book, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 5000)
    with pytest.raises(ScorebookError, match="limit of 5 kB"):
        import_samples(book)


def test_an_import_is_one_transaction(book):
    def interrupt(share):
        if share > 0.5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        bring_in(book, files.read_files([SAMPLES / "bgstats.json"]), interrupt)
    assert (plays_in(book), book.roster.everyone()) == ([], [])
