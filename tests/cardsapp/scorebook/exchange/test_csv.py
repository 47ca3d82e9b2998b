import csv
import io
from datetime import date

import pytest
from attrs import evolve

from cardsapp.scorebook.exchange.csv_export import SEMICOLONS, export_csv, is_untouched
from cardsapp.scorebook.exchange.csv_table import read_table
from cardsapp.scorebook.exchange.export_rows import COLUMNS
from cardsapp.scorebook.exchange.own_table import read_own_table
from cardsapp.scorebook.problems import Problem, ScorebookError
from tests.support.scorebook import (
    SHEETS,
    csv_rows,
    import_content,
    import_samples,
    outlines,
    play_with,
    plays_in,
    results,
    summary_of,
)

ESSENTIAL = COLUMNS[:9]
HEADER = "play_id;date;game;player;score;result\n"


def saved(rows, columns=COLUMNS, delimiter=",", dates="%Y-%m-%d", mark=".", title="", encoding="utf-8"):
    """The rows as a spreadsheet would save them."""
    text = io.StringIO()
    text.write(title)
    writer = csv.DictWriter(text, columns, delimiter=delimiter, extrasaction="ignore")
    writer.writeheader()
    for row in rows:
        day = date.fromisoformat(row["date"]).strftime(dates)
        writer.writerow({**row, "date": day, "score": row["score"].replace(".", mark)})
    return text.getvalue().encode(encoding, "replace")


def essentials(book):
    return [[row[column] for column in ESSENTIAL] for row in csv_rows(book)]


@pytest.mark.parametrize("columns", [COLUMNS, ESSENTIAL], ids=["all", "essential"])
@pytest.mark.parametrize(
    "style",
    [
        {},
        {"delimiter": ";", "dates": "%d.%m.%Y", "mark": ",", "encoding": "cp1252"},
        {"delimiter": ";", "dates": "%d.%m.%y", "mark": ",", "title": "Partien;;;\r\n;;;\r\n"},
        {"dates": "%m/%d/%Y", "encoding": "utf-8-sig"},
        {"dates": "%d/%m/%y 00:00", "title": "sep=,\r\n"},
        {"delimiter": "\t", "dates": "%d-%b-%y", "encoding": "utf-16"},
        {"dates": "%B %d, %Y"},
    ],
)
def test_an_export_survives_a_spreadsheet(book, other_book, columns, style):
    import_samples(book)
    content = saved(csv_rows(book), columns, **style)
    before = plays_in(book)
    assert import_content(book, content) == (0, 0, 21)
    assert plays_in(book) == before
    assert import_content(other_book, content) == (21, 0, 0)
    assert essentials(other_book) == essentials(book)


def test_a_sorted_sheet_imports_to_the_same_plays(book, other_book):
    import_samples(book)
    import_content(other_book, saved(sorted(csv_rows(book), key=lambda row: row["player"])))
    assert sorted(map(repr, plays_in(other_book))) == sorted(map(repr, plays_in(book)))


def test_a_correction_made_in_the_spreadsheet_is_taken(book):
    book.save(play_with("1+2", "5"))
    rows = csv_rows(book)
    rows[1].update(score="2", result="lost")
    rows[0].update(result="won")
    assert import_content(book, saved(rows)) == (0, 1, 0)
    (play,) = plays_in(book)
    assert ([seat.entries for seat in play.seats], results(play)) == ([("1", "2"), ("2",)], "won lost")


def test_an_edit_made_here_outlasts_an_older_export(book):
    play = book.save(play_with("1", "5"))
    export = export_csv(book)
    book.save(evolve(play, notes="later"))
    assert import_content(book, export) == (0, 0, 1)
    assert plays_in(book)[0].notes == "later"


@pytest.mark.parametrize("name", ["=1+1", "+x", "-x", "@x", "'=x"])
def test_text_cannot_become_a_formula_and_comes_back_as_it_was(book, other_book, name):
    book.save(evolve(play_with("-4", game=name), notes=name))
    (row,) = csv_rows(book)
    assert (row["game"], row["notes"], row["score"]) == (f"'{name}", f"'{name}", "-4")
    import_content(other_book, saved([row], COLUMNS[:-1]))
    assert (plays_in(other_book)[0].game.name, plays_in(other_book)[0].notes) == (name, name)


def test_what_a_spreadsheet_blurs_is_restored_from_the_details(book, other_book):
    book.save(play_with("1234", game="囲碁"))
    (row,) = csv_rows(book)
    import_content(other_book, saved([{**row, "score": "1,234"}], dates="%m/%d/%Y", encoding="cp1252"))
    assert plays_in(other_book) == plays_in(book)


def test_a_placement_has_a_place_and_no_score(book):
    import_samples(book)
    assert [(row["score"], row["place"]) for row in csv_rows(book) if row["place"]] == [("", "2"), ("", "1")]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (HEADER + "1;03/04/2025;Go;Ada;3;won\n", Problem.AMBIGUOUS_DATE),
        (HEADER + "1;2025-03-04;Go;Ada;1.234;won\n", Problem.AMBIGUOUS_NUMBER),
        (HEADER + "1;31.02.2025;Go;Ada;3;won\n", Problem.BAD_CELL),
        (HEADER + "1;2025-03-04;Go;Ada;12.05.2025;won\n", Problem.BAD_CELL),
        (HEADER + "bgg-1;2025-03-04;Go;Ada;12. Mai;won\n", Problem.BAD_CELL),
        (HEADER + "bgg-1;2025-03-04;Go;Ada;3;maybe\n", Problem.BAD_CELL),
        (HEADER + "bgg-1;2025-03-04;Go;Ada;3;won\n;2025-03-04;Go;Bo;2;lost\n", Problem.EMPTY_CELL),
        (HEADER + '1;2025-03-04;"Go;Ada;3;won\n1;2025-03-04;Go;Bo;2;lost\n', Problem.OPEN_QUOTE),
        (HEADER + "1;2025-03-04;Go;Ada;3;5;won\n", Problem.EXTRA_CELLS),
        (HEADER + "1;2025-03-04;Go;Ada;3;won\n1;2025-03-05;Go;Ben;1;lost\n", Problem.ROWS_DISAGREE),
        (HEADER + "1;2025-03-04;Go;Ad", Problem.CUT_SHORT),
        (HEADER + "1;2025-03-04;Go;Ada;3;won\n2", Problem.CUT_SHORT),
        (";".join(COLUMNS).replace("date;", "") + "\n", Problem.MISSING_COLUMN),
        (";".join([*COLUMNS, "date\n"]), Problem.DOUBLE_COLUMN),
    ],
)
def test_what_is_ambiguous_or_wrong_is_refused_with_the_cause(book, text, problem):
    with pytest.raises(ScorebookError) as error:
        import_content(book, text)
    assert error.value.problem is problem
    assert plays_in(book) == []


def test_an_export_that_is_cut_anywhere_is_refused(book):
    book.save(evolve(play_with("1", "5"), notes='two\n"lines"'))
    book.save(play_with(play_id="two"))
    book.save(play_with("2", "3", play_id="three"))
    export = export_csv(book).rstrip()
    for end in range(export.index(",proposed"), len(export)):
        with pytest.raises(ScorebookError, match="cut short"):
            read_own_table(read_table(export[:end]), untouched=is_untouched(export[:end]))
    with pytest.raises(ScorebookError, match="after play 2 of 3"):
        import_content(book, export[: export.index("three")])


@pytest.mark.parametrize("removed", ["one", "two", "three"])
def test_plays_may_be_removed_in_a_spreadsheet(book, other_book, removed):
    for play_id in ("one", "two", "three"):
        book.save(play_with("1", "5", play_id=play_id))
    kept = [row for row in csv_rows(book) if row["play_id"] != removed]
    assert import_content(other_book, saved(kept)) == (2, 0, 0)


def test_lines_may_be_picked_from_an_export(book, other_book):
    import_samples(book)
    header, *lines = export_csv(book).splitlines(keepends=True)
    assert import_content(other_book, header + "".join(line for line in lines if "Rommé" in line)) == (
        1,
        0,
        0,
    )


def test_the_export_of_an_empty_scorebook_imports(book):
    assert import_content(book, export_csv(book)) == (0, 0, 0)


def through_the_wrong_separator(text, split_at):
    """As a spreadsheet that splits at the other separator opens and saves it."""
    rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=split_at))
    width, output = max(map(len, rows)), io.StringIO()
    csv.writer(output, delimiter=split_at).writerows(row + [""] * (width - len(row)) for row in rows)
    return rows, output.getvalue()


@pytest.mark.parametrize("separator", ",;\t")
def test_an_export_that_a_spreadsheet_saved_as_one_column_keeps_its_first_player(book, separator):
    header, first, others = (SHEETS / "one-column.csv").read_text(encoding="utf-8").split("\n", 2)
    assert import_content(book, "\n".join([header, first, others.replace(",", separator)])) == (1, 0, 0)
    assert outlines(book) == ["2025-05-02 Hafenbau: Mira 50 won, Tom 40 lost, Uta 30 lost"]


@pytest.mark.parametrize(("style", "split_at"), [((), ";"), ((SEMICOLONS,), ",")])
@pytest.mark.parametrize("notes", ["gut;=1+1;ok", "gut,=1+1,ok", 'a;"@b"', "two\n-lines", "x; +1;'=2"])
def test_split_at_the_wrong_separator_no_cell_is_a_formula_and_all_comes_back(
    book, other_book, style, split_at, notes
):
    book.save(evolve(play_with("64,5", "3-7"), notes=notes))
    rows, content = through_the_wrong_separator(export_csv(book, *style), split_at)
    assert [cell for row in rows for cell in row if cell.lstrip('" ').startswith(tuple("=+-@"))] == []
    assert import_content(other_book, content) == (1, 0, 0)
    assert plays_in(other_book) == plays_in(book)


def test_semicolons_come_with_a_decimal_comma(book):
    book.save(play_with("64.5"))
    assert export_csv(book, SEMICOLONS).splitlines()[1].startswith("one;2025-03-01;Hafenbau;Ada;;64,5;;won;")


def test_a_row_and_a_column_added_to_an_export_are_named_as_left_out(book, tmp_path):
    book.save(play_with("1"))
    (row,) = csv_rows(book)
    path = tmp_path / "edited.csv"
    path.write_bytes(saved([{**row, "snacks": "crisps"}], [*COLUMNS, "snacks"]) + b"Total,,,,,1\n")
    assert list(map(str, summary_of(book, path).notices)) == [
        "edited.csv: Rows left out, as they hold no play (1): “Total · 1” in line 3",
        "edited.csv: Columns left out (1): “snacks”",
    ]
