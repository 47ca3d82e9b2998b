"""Whatever the scorebook holds, each export imports to the same plays."""

import io
from contextlib import closing
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from attrs import evolve
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from cardsapp.scorebook.exchange.csv_export import COMMAS, SEMICOLONS
from cardsapp.scorebook.exchange.exporting import exported
from cardsapp.scorebook.exchange.files import read_files
from cardsapp.scorebook.exchange.xlsx_export import export_xlsx
from cardsapp.scorebook.store.book import Scorebook
from engine.scoring.names import Named
from engine.scoring.play import Counting, Play, PlayResult, Seat
from engine.scoring.template import Participants, Rules, Scoring, Template, WinBy
from tests.support.scorebook import import_content, play_with, plays_in

PIECES = [
    *"=+-@'\",;\t\n\r {}#\\\u200b\ufeff\xa0\x0b\x1aü€囲🎲",
    "_x000D_",
    "Ada",
    "007",
    "1,5",
    "Total",
    "date",
]
texts = st.lists(st.sampled_from(PIECES), max_size=4).map("".join)
scores = st.sampled_from(["", "3", "-4", "1,234", "0.1+0.2", "1" * 25, "2025", "n/a", "1e5", "0.0000001"])
results = st.none() | st.sampled_from(PlayResult)
seats = st.builds(
    Seat,
    st.builds(Named, texts),
    texts,
    st.lists(scores, max_size=2).map(tuple),
    st.dictionaries(texts, texts, max_size=1),
    results,
    results,
    st.booleans(),
)
rules = st.builds(
    Rules,
    st.sampled_from(Scoring),
    st.sampled_from(WinBy),
    st.sampled_from([Participants.INDIVIDUAL, Participants.SHARED]),
    ties_possible=st.booleans(),
)
plays = st.builds(
    Play,
    st.uuids().map(str) | texts.map("id{}x".format),
    st.builds(Named, texts),
    st.none() | st.dates(),
    template=st.builds(Template, rules),
    seats=st.lists(seats, max_size=3).map(tuple),
    location=texts,
    notes=texts,
    minutes=st.sampled_from([0, 45, 1000]),
    quantity=st.integers(1, 3),
    counting=st.sampled_from(Counting),
    variant=texts,
)


@settings(max_examples=25, deadline=None, phases=[Phase.explicit, Phase.generate])  # shrinking takes minutes
@given(st.lists(plays, max_size=3, unique_by=lambda play: play.id))
@example([Play("a", Named("\u200b"), seats=(Seat(Named("\u200b\u200d")),))])
@example([play_with("1" * 25 + "+0.0000001")])
def test_each_export_reads_as_the_plays_that_were_stored(held):
    with TemporaryDirectory() as folder, closing(Scorebook(Path(folder))) as book:
        stored = {play.id: book.save(play) for play in held}
        for form, style in [("json", COMMAS), ("csv", COMMAS), ("csv", SEMICOLONS), ("xlsx", COMMAS)]:
            Path(folder, "export").write_bytes(exported(book, form, style))
            (batch,) = read_files([Path(folder, "export")])
            assert {entry.play.id: entry.play for entry in batch.entries} == stored, (form, style)


def test_a_workbook_has_real_numbers_and_dates_and_text_as_text(book, other_book):
    book.save(evolve(play_with("64,5", game="007"), notes="=1+1", location="https://example.org", minutes=45))
    content = export_xlsx(book)
    _, row = CalamineWorkbook.from_filelike(io.BytesIO(content)).get_sheet_by_index(0).to_python()
    assert row[1:6] == [date(2025, 3, 1), "007", "Ada", "", 64.5]
    assert row[9:13] == ["https://example.org", 45, 1, "=1+1"]
    sheet = ZipFile(io.BytesIO(content)).read("xl/worksheets/sheet1.xml")
    assert b"<f>" not in sheet and b"hyperlink" not in sheet
    import_content(other_book, content)
    assert plays_in(other_book) == plays_in(book)
