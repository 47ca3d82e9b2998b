"""Rows that stand among the plays and are none: totals, comments and repeated headings."""

from decimal import Decimal

from cardsapp.scorebook.exchange.headings import is_summary
from cardsapp.scorebook.exchange.table import Row, Table, looks_like_date
from engine.scoring.score import parse_score

_WORDS_OF_A_SENTENCE = 5


def is_no_play(table: Table, row: Row) -> bool:
    filled = list(filter(None, row.cells))
    first = filled[0]
    if first == table.headings[0] and row.cells[1:2] == table.headings[1:2]:
        return True
    if looks_like_date(first):
        return len(filled) > 1 and is_summary(filled[1])
    if len(filled) == 1 and row.cells[0]:
        is_comment = first.startswith(("#", "*", "//")) or ": " in first
        if is_comment or len(first.split()) >= _WORDS_OF_A_SENTENCE or _is_footer(table, row):
            return True
    return is_summary(first) or (row is table.rows[-1] and _sums_the_columns(table, row))


def _is_footer(table: Table, row: Row) -> bool:
    """Set off by a blank line, or no name that was used before."""
    if row is not table.rows[-1] or len(table.rows) < 2:
        return False
    return row.line > table.rows[-2].line + 1 or (
        " " in row.cells[0] and all(other.cells[0] != row.cells[0] for other in table.rows[:-1])
    )


def _sums_the_columns(table: Table, row: Row) -> bool:
    """A row of totals without a label."""
    above = table.rows[:-1]
    return (
        len(above) > 1
        and all(
            (total := parse_score(cell)) is not None
            and total == sum((parse_score(other.cells[column]) or 0 for other in above), Decimal(0))
            for column, cell in enumerate(row.cells)
            if cell
        )
        and not all(row.cells)
    )
