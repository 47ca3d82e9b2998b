"""A look into an .xlsx or .ods archive before the library reads it.

The library holds a sheet as a full rectangle with a copy of each text, so the size must be known before.
It also reads errors and formulas without a value as empty cells, so those are turned into text here.
"""

import io
import re
from collections import Counter, defaultdict
from itertools import chain, pairwise
from zipfile import ZipFile

from xlsxwriter.utility import xl_cell_to_rowcol

from cardsapp.scorebook.exchange.table import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, check_size
from cardsapp.scorebook.problems import Problem, ScorebookError, size_text

MAX_UNPACKED_BYTES = 200 * 10**6

_GLANCE = 1 << 17

CellRange = tuple[tuple[int, int], tuple[int, int]]
"""The row and column of its first and of its last cell, counted from 0."""

_ROW = re.compile(rb"<(?:\w+:)?row(?=[\s>])([^<>]*)(?<!/)>")
_ROW_NUMBER = re.compile(rb"""\br\s*=\s*["'](\d{1,12})["']""")
_PLACED_CELL = re.compile(
    rb"""<(?:\w+:)?c\s[^<>]*?\br\s*=\s*["']([A-Za-z]{1,7})(\d{1,12})["'][^<>]*(?<!/)>"""
)
_UNPLACED_CELL = re.compile(rb"<(?:\w+:)?c(?=[\s/>])(?![^<>]*\sr\s*=)")
_SHARED_TEXT = re.compile(rb"<(?:\w+:)?si[\s/>]")
_SHARED_CELL = re.compile(rb"""\st\s*=\s*["']s["'](?:[^<>]*><(?:\w+:)?v>(\d{1,9})<)?""")
_ERROR_TYPE = re.compile(rb"""(<(?:\w+:)?c\s(?:[^<>]*\s)?t=["'])e(?=["'])""")
# A text formula with an empty value has given the empty text.
_BARE_FORMULA = re.compile(
    rb"<c\b([^<>]*)><f\b[^<>]*?(?:/>|>([^<]*)</f>)(<v ?/>|<v></v>)?</c>",
)
_ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[\s/>])([^<>]*)>")
_ODS_COUNT = re.compile(rb"""(repeated|columns-spanned|rows-spanned)\s*=\s*["'](\d{1,12})""")
_ODS_SPACES = re.compile(rb"""text:c\s*=\s*["'](\d{1,12})""")
_ODS_ERROR = re.compile(rb'<table:table-cell\s[^<>]*calcext:value-type="error"[^<>]*>')
_ODS_VALUE = re.compile(rb'\s(?:office|calcext):[\w-]*value[\w-]*="[^"]*"')
_ODS_BARE_FORMULA = re.compile(
    rb'<table:table-cell\s(?![^<>]*value)[^<>]*?table:formula="(?:\w+:)?=?([^"<]*)"[^<>]*?(?:/>|></table:table-cell>)'
)


def prepared(content: bytes) -> tuple[bytes, dict[int, list[CellRange]]]:
    """The archive as the library is to read it, and the merged cells of each sheet of an .ods."""
    with ZipFile(io.BytesIO(content)) as archive:
        check_totals(0, sum(part.file_size for part in archive.infolist()))
        names = archive.namelist()
        if not any(name == "content.xml" or name.lower().startswith("xl/") for name in names):
            raise ScorebookError(Problem.NOT_TEXT)
        parts = {name: archive.read(name) for name in names}  # fails if one is larger than it claims
    if "content.xml" in parts:
        merges, mended = _survey_ods(parts["content.xml"]), {"content.xml": _mended_ods(parts["content.xml"])}
    else:
        sheets = {name: part for name, part in parts.items() if b"sheetData" in part}
        texts = b"".join(part for name, part in parts.items() if name.lower().endswith("sharedstrings.xml"))
        _survey_xlsx(list(sheets.values()), texts)
        merges, mended = {}, {name: _mended_xlsx(sheet) for name, sheet in sheets.items()}
    if all(part == parts[name] for name, part in mended.items()):
        return content, merges
    output = io.BytesIO()
    with ZipFile(output, "w") as archive:
        for name, part in (parts | mended).items():
            archive.writestr(name, part)
    return output.getvalue(), merges


def check_totals(cells: int, length: int) -> None:
    """Refuses a workbook whose sheets together have too many cells, or too much text."""
    if cells > MAX_CELLS:
        raise ScorebookError(Problem.TOO_MANY_CELLS, rows=MAX_ROWS, columns=MAX_COLUMNS, cells=MAX_CELLS)
    if length > MAX_UNPACKED_BYTES:
        raise ScorebookError(Problem.UNPACKS_TOO_LARGE, limit=size_text(MAX_UNPACKED_BYTES))


def _survey_xlsx(sheets: list[bytes], shared_texts: bytes) -> None:
    lengths = [len(text) for text in _SHARED_TEXT.split(shared_texts)[1:]]
    longest, cells, length = max(lengths, default=0), 0, 0
    for sheet in sheets:
        # A quick look at the ends spares most oversized sheets the full one.
        check_size(sheet.count(b"<row ") + sheet.count(b"<row>"), 0)
        for end in (sheet[:_GLANCE], sheet[-_GLANCE:]) if len(sheet) > _GLANCE else ():
            check_size(*_extent(end))
        rows, columns = _extent(sheet)
        check_size(rows, columns)
        cells += rows * columns
        for index, count in Counter(_SHARED_CELL.findall(sheet)).items():
            length += count * (lengths[int(index)] if index and int(index) < len(lengths) else longest)
        check_totals(cells, length)


def _extent(sheet: bytes) -> tuple[int, int]:
    """The most rows and columns that the values of an .xlsx sheet can take."""
    rows, names = 0, set()
    for match in _PLACED_CELL.finditer(sheet):
        rows = max(rows, int(match[2]))
        names.add(match[1])
    letters = max((name.upper() for name in names), key=lambda name: (len(name), name), default=b"")
    columns = xl_cell_to_rowcol(f"{letters[:3].decode()}1")[1] + 1 if letters else 0
    if not _UNPLACED_CELL.search(sheet):
        return rows, columns
    line = widest = 0  # a row or a cell without a place follows the one before it
    pieces = _ROW.split(sheet)
    for attributes, cells in zip([b'r="0"', *pieces[1::2]], pieces[::2], strict=True):
        line = int(number[1]) if (number := _ROW_NUMBER.search(attributes)) else line + 1
        rows, widest = max(rows, line), max(widest, sum(1 for _ in _UNPLACED_CELL.finditer(cells)))
        check_size(rows, columns + widest)
    return rows, columns + widest


def _mended_xlsx(sheet: bytes) -> bytes:
    def as_text(cell: re.Match[bytes]) -> bytes:
        if b't="str"' in cell[1] and cell[3]:
            return cell[0]
        return b'<c%b t="str"><v>#=%b</v></c>' % (re.sub(rb'\st="\w*"', b"", cell[1]), cell[2] or b"")

    if b'"e"' in sheet or b"'e'" in sheet:
        sheet = _ERROR_TYPE.sub(rb"\1str", sheet)
    return _BARE_FORMULA.sub(as_text, sheet) if b"<f" in sheet else sheet


def _survey_ods(content: bytes) -> dict[int, list[CellRange]]:
    merges: defaultdict[int, list[CellRange]] = defaultdict(list)
    sheet = -1
    row = column = rows = columns = height = cells = length = 0
    tags = chain(_ODS_TAG.finditer(content), [None])
    for match, following in pairwise(tags):
        assert match
        counts = {name: int(count) for name, count in _ODS_COUNT.findall(match[2])}
        count = counts.get(b"repeated", 1)
        if match[1] == b"table":
            sheet, cells = sheet + 1, cells + rows * columns
            row = rows = columns = 0
        elif match[1] == b"table-row":
            row, column, height = row + count, 0, count
        else:
            down, across = counts.get(b"rows-spanned", 1), counts.get(b"columns-spanned", 1)
            if down * across > 1:
                merges[sheet].append(((row - height, column), (row - height + down - 1, column + across - 1)))
            column += count
            if b"value" in match[2] or b"formula" in match[2]:
                cell = content[match.start() : following.start() if following else None]
                copies = count * height
                length += copies * sum(map(int, _ODS_SPACES.findall(cell))) + (copies - 1) * len(cell)
                rows, columns = row, max(columns, column)
                check_size(rows, columns)
                check_totals(cells + rows * columns, length)
    return merges


def _mended_ods(content: bytes) -> bytes:
    start = b'<table:table-cell office:value-type="string"'
    content = _ODS_ERROR.sub(
        lambda cell: _ODS_VALUE.sub(b"", cell[0]).replace(b"<table:table-cell", start), content
    )
    return _ODS_BARE_FORMULA.sub(start + rb"><text:p>#=\1</text:p></table:table-cell>", content)
