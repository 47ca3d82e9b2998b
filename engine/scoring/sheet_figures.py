"""Figures for each row of a game's score sheet, and how its winners differ from the others."""

from decimal import Decimal

from attrs import define, field

from engine.scoring.names import fold
from engine.scoring.play import PlayResult
from engine.scoring.statistics import PlaySummary, ResultTally


@define
class SheetRow:
    label: str
    everyone: ResultTally = field(factory=ResultTally)
    winners: ResultTally = field(factory=ResultTally)
    others: ResultTally = field(factory=ResultTally)

    @property
    def winners_lead(self) -> Decimal | None:
        """How far the winners' average is above that of the others."""
        winners, others = self.winners.average, self.others.average
        return None if winners is None or others is None else winners - others


class SheetFigures:
    """The figures of everyone's sheets, or of one `player`'s. Rows with one label count together."""

    def __init__(self, player: str = "") -> None:
        self._player = player
        self._rows: dict[str, SheetRow] = {}
        self._latest_labels: tuple[str, ...] = ()

    @property
    def rows(self) -> list[SheetRow]:
        """The rows in the order of the latest sheet, and then those that only earlier ones had."""
        keys = dict.fromkeys([*map(fold, self._latest_labels), *self._rows])
        return [self._rows[key] for key in keys if key in self._rows]

    def add(self, play: PlaySummary) -> None:
        """An empty cell counts as 0. A score that a team shares counts once."""
        seats = [seat for seat in play.seats if seat.cells and self._player in ("", seat.player)]
        if not seats:
            return
        self._latest_labels = play.sheet_rows
        if not play.sums_teams:
            seats = list({seat.side: seat for seat in seats}.values())
        for index, label in enumerate(play.sheet_rows):
            if not label:
                continue
            if (row := self._rows.get(fold(label))) is None:
                row = self._rows[fold(label)] = SheetRow(label)
            row.everyone.plays += play.quantity
            for seat in seats:
                score = seat.cells[index] if index < len(seat.cells) else Decimal(0)
                row.everyone.add_score(score, play.quantity)
                if play.rated:
                    (row.winners if seat.result is PlayResult.WON else row.others).add_score(
                        score, play.quantity
                    )
