"""Applying the command's flags to hand-made sheets."""

from collections.abc import Sequence

from attrs import evolve, frozen

from cardsapp.scorebook.exchange.headings import words_of
from cardsapp.scorebook.exchange.sheets.proposal import refined
from cardsapp.scorebook.exchange.sheets.spreadsheet import Sheet, Spreadsheet
from cardsapp.scorebook.exchange.table import Table
from cardsapp.scorebook.sheet_layout import ColumnRole, DateOrder
from engine.scoring.names import fold


@frozen
class Flags:
    game: str = ""
    roles: Sequence[tuple[ColumnRole, str]] = ()
    """Each with a heading."""
    date_order: DateOrder | None = None

    def unknown_headings(self, tables: Sequence[Table]) -> list[str]:
        return [heading for _, heading in self.roles if not any(_columns(table, heading) for table in tables)]

    def applied(self, spreadsheet: Spreadsheet) -> Spreadsheet:
        return evolve(spreadsheet, sheets=tuple(map(self._applied, spreadsheet.sheets)))

    def _applied(self, sheet: Sheet) -> Sheet:
        named = {column: role for role, heading in self.roles for column in _columns(sheet.table, heading)}
        if named:
            # A remembered column gives way to one that is now named for its role.
            taken = set(named.values()) - {ColumnRole.IGNORED}
            kept = {column: role for column, role in sheet.given.items() if role not in taken}
            sheet = evolve(sheet, given=kept).with_roles(refined(sheet.table, named))
        layout = evolve(
            sheet.layout,
            game=self.game or sheet.layout.game,
            date_order=self.date_order or sheet.layout.date_order,
        )
        return sheet if layout == sheet.layout else sheet.with_layout(layout)


def _columns(table: Table, heading: str) -> list[int]:
    """`Player 1` also finds "Player 1:", and `F` the sixth column if it has no heading."""
    labels = [table.label(column) for column in range(len(table.headings))]
    exact = [column for column, label in enumerate(labels) if fold(label) == fold(heading)]
    return exact or [
        column for column, label in enumerate(labels) if words_of(label) == words_of(heading) != ""
    ]
