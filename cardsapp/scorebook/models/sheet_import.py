"""Files about to be imported, whose hand-made sheets the user can look at and adjust."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from attrs import evolve, field, frozen
from PySide6.QtCore import QObject, Signal

from cardsapp.scorebook.exchange.batch import Batch
from cardsapp.scorebook.exchange.files import Source
from cardsapp.scorebook.exchange.sheets.spreadsheet import Sheet, Spreadsheet
from cardsapp.scorebook.import_summary import ImportSummary, Notice
from cardsapp.scorebook.models.transfer import Failed, Transfer
from cardsapp.scorebook.problems import ScorebookError
from cardsapp.scorebook.sheet_layout import SINGLE_ROLES, ColumnRole, Layout, Shape, SheetChoices
from cardsapp.scorebook.sheet_question import Answer, OpenQuestionError
from cardsapp.scorebook.store.book import Scorebook
from engine.scoring.play import Play

_PLAYS_SHOWN = 50
_EXAMPLES = 4


class ColumnSample(NamedTuple):
    label: str
    examples: list[str]


@frozen
class SheetPreview:
    layout: Layout
    first_plays: list[Play] = field(factory=list)
    count: int = 0
    notices: list[Notice] = field(factory=list)
    problem: ScorebookError | None = None


class SheetImport(QObject):
    """The sheets of an import, of which one is shown. "The sheet" is that one."""

    sheet_shown = Signal()
    previewed = Signal(SheetPreview)

    def __init__(self, transfer: Transfer, files: Sequence[object]) -> None:
        super().__init__()
        self._transfer = transfer
        self._sources: list[Source] = [each for each in files if isinstance(each, Batch | Spreadsheet)]
        self._places = [
            (file, index)
            for file, source in enumerate(self._sources)
            if isinstance(source, Spreadsheet)
            for index in range(len(source.sheets))
        ]
        self._shown = 0
        self._is_working = False

    def start(self, failed: Failed) -> None:
        """Applies what the scorebook remembers, and shows the first sheet that is included."""
        sources = self._sources

        def adopt(remembered: list[Source]) -> None:
            self._sources = remembered
            self.show(next((at for at in range(len(self._places)) if self._at(at)[1].choices.included), 0))

        self._transfer.with_book(
            lambda book: [
                each.as_remembered(book) if isinstance(each, Spreadsheet) else each for each in sources
            ],
            adopt,
            failed,
        )

    @property
    def shown(self) -> int:
        return self._shown

    @property
    def choices(self) -> SheetChoices:
        return self._sheet.choices

    def names(self) -> list[str]:
        return [file.label(sheet) for file, sheet in map(self._at, range(len(self._places)))]

    def columns(self) -> list[ColumnSample]:
        table = self._sheet.table
        return [
            ColumnSample(
                table.label(at), list(islice(filter(None, (row.cells[at] for row in table.rows)), _EXAMPLES))
            )
            for at in range(len(table.headings))
        ]

    def show(self, index: int) -> None:
        self._shown = index
        self.sheet_shown.emit()
        self._preview()

    def set_role(self, column: int, role: ColumnRole) -> None:
        """The new role holds over earlier choices that cannot go with it."""
        kept = {
            at: other
            for at, other in self.choices.roles.items()
            if any(shape.uses(role) and shape.uses(other) for shape in Shape)
            and not (other is role and role in SINGLE_ROLES)
        }
        self._replace(self._sheet.with_choices(evolve(self.choices, roles=kept)).with_roles({column: role}))

    def set_shape(self, shape: Shape) -> None:
        roles = {at: role for at, role in self.choices.roles.items() if shape.uses(role)}
        self.set_choices(evolve(self.choices, shape=shape, roles=roles, rows_per_play=0))

    def set_choices(self, choices: SheetChoices) -> None:
        if choices != self.choices:
            self._replace(self._sheet.with_choices(choices))

    def answer(self, answer: Answer) -> None:
        """The answer also holds for the file's other sheets with these headings."""
        file, key = self._places[self._shown][0], self._sheet.key
        given = answer.choices
        for place, (other_file, _) in enumerate(self._places):
            sheet = self._at(place)[1]
            if other_file == file and sheet.key == key:
                own = sheet.choices
                self._put(place, sheet.with_choices(evolve(given, game=own.game, included=own.included)))
        self.show(self._shown)

    def start_over(self) -> None:
        """Forgets the shape and the roles that were chosen, so that any question is asked again."""
        self._put(
            self._shown,
            self._sheet.with_choices(SheetChoices(game=self.choices.game, included=self.choices.included)),
        )
        self.show(self._shown)

    def bring_in(
        self, done: Callable[[ImportSummary], object], asks: Callable[[], object], failed: Failed
    ) -> None:
        """Imports the sheets.

        If another sheet has an open question, that sheet is shown instead, and `asks` is called.
        """

        def stopped(error: ScorebookError) -> None:
            places = (self._at(place) for place in range(len(self._places)))
            files = [source.path.parent / source.label(sheet) for source, sheet in places]
            if isinstance(error, OpenQuestionError) and error.file in files:
                asks()
                self.show(files.index(error.file))
            else:
                failed(error)

        self._transfer.import_sources(list(self._sources), done, stopped)

    @property
    def _sheet(self) -> Sheet:
        return self._at(self._shown)[1]

    def _at(self, place: int) -> tuple[Spreadsheet, Sheet]:
        file, index = self._places[place]
        source = self._sources[file]
        assert isinstance(source, Spreadsheet)
        return source, source.sheets[index]

    def _put(self, place: int, sheet: Sheet) -> None:
        (file, index), source = self._places[place], self._at(place)[0]
        self._sources[file] = evolve(
            source, sheets=(*source.sheets[:index], sheet, *source.sheets[index + 1 :])
        )

    def _replace(self, sheet: Sheet) -> None:
        self._put(self._shown, sheet)
        self._preview()

    def _preview(self) -> None:
        """One preview is made at a time. If the sheet changes meanwhile, it is dropped for a new one."""
        if self._is_working:
            return
        sheet = self._sheet

        def finish(preview: SheetPreview) -> None:
            self._is_working = False
            if sheet is self._sheet:
                self.previewed.emit(preview)
            else:
                self._preview()

        self._is_working = True
        self._transfer.with_book(
            lambda book: _preview_of(sheet, book),
            finish,
            lambda error: finish(SheetPreview(sheet.first_reading(), problem=error)),
        )


def _preview_of(sheet: Sheet, book: Scorebook) -> SheetPreview:
    try:
        trial = sheet.verdict(book)
    except OpenQuestionError as error:
        return SheetPreview(error.question.answers[0].layout, problem=error)
    plays = [each.play for each in trial.plays[:_PLAYS_SHOWN]]
    return SheetPreview(trial.layout, plays, len(trial.plays), trial.notices())
