"""The history: finding a play, looking at it, editing it and deleting it."""

from attrs import evolve
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from cardsapp.art.icons import Glyph
from cardsapp.input.actions import Action, Prompt
from cardsapp.scorebook import texts
from cardsapp.scorebook.models.handouts import result_handout
from cardsapp.scorebook.models.scorebook import ScorebookModel
from cardsapp.scorebook.texts import shortened
from cardsapp.scorebook.ui.base import BookPage, reporting
from cardsapp.scorebook.ui.play_filter_bar import PlayFilterBar
from cardsapp.scorebook.ui.result_list import breakdown, result_list
from cardsapp.scorebook.ui.sharing import share
from cardsapp.scorebook.ui.widgets import (
    RowTable,
    breakable,
    captioned,
    icon,
    scrolling_inside,
)
from cardsapp.scorebook.ui.wrapping_row import WrappingRow
from cardsapp.shell import routes
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Chip
from cardsapp.ui.dialog import Choice
from cardsapp.ui.labels import Label, Panel, Role
from cardsapp.ui.layout import STRETCH, add, clear, column, row, sized
from engine.scoring.play import Counting, Play

_COLUMN_SHARES = (0.16, 0.27, 0.22)
_NOTES_SHOWN = 600


class _Plays(RowTable):
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        for number, part in enumerate(_COLUMN_SHARES):
            least = self.fontMetrics().horizontalAdvance("00 MMM 0000 ") if number == 0 else 0
            self.setColumnWidth(number, max(least, int(self.viewport().width() * part)))


class HistoryPage(BookPage):
    def __init__(self, shell: Shell, scorebook: ScorebookModel) -> None:
        super().__init__(shell, scorebook)
        self.model = scorebook.history()
        self.model.setParent(self)
        self.filters = PlayFilterBar(shell)
        self.search = QLineEdit()
        self.search.setAccessibleName(translate("Scorebook", "Search"))
        self.search.setPlaceholderText(translate("Scorebook", "Game, player, location or notes"))
        self.plays = _Plays(translate("Scorebook", "Plays"), translate("Scorebook", "No plays here yet."))
        self.plays.setModel(self.model)
        self.plays.horizontalHeader().setStretchLastSection(True)
        self._count = Label(role=Role.SMALL)
        self._undo = Chip(translate("Scorebook", "Undo delete"), self._undelete, icon=icon(Glyph.UNDO))
        self._details = column(spacing=8, margins=(0, 0, 4, 0))
        self._edit = Chip(translate("Scorebook", "Edit"), self._open_editor, icon=icon(Glyph.PENCIL))
        self._share = Chip(translate("Scorebook", "Share"), self._open_sharing, icon=icon(Glyph.SHARE))
        self._replay = Chip(translate("Scorebook", "Replay"), self._open_replay, icon=icon(Glyph.PLAY))
        self._delete = Chip(translate("Scorebook", "Delete"), self._remove, icon=icon(Glyph.TRASH))
        legend = Label(translate("Scorebook", "* result changed by hand"), Role.SMALL, elide=True)
        listing = Panel(column((self.plays, 1), row(self._count, STRETCH, self._undo, legend), spacing=6))
        detail = Panel(
            column(
                (scrolling_inside(self._details), 1),
                WrappingRow(self._edit, self._share, self._replay, self._delete),
            )
        )
        bar = Panel(row((captioned(self.search), 1), (self.filters, 2)), padding=10)
        self.setLayout(column(bar, (row((listing, 1), sized(detail, 430)), 1)))
        self.filters.changed.connect(self._narrow)
        self.search.textChanged.connect(self._narrow)
        self.plays.selectionModel().currentRowChanged.connect(self._show_details)
        self.plays.activated.connect(self._offer_actions)

    @property
    def play(self) -> Play | None:
        return self.model.play(self.plays.currentIndex().row())

    def refresh(self) -> None:
        self.filters.offer(self.scorebook)
        self._list(self.play.id if self.play else "", self.plays.currentIndex().row())

    def first_control(self) -> QWidget:
        return self.plays if self.model.rowCount() else self.search

    def prompts(self) -> list[Prompt]:
        return [Prompt(Action.PROCEED, self._edit.text())]

    def act(self, action: Action) -> bool:
        handlers = {
            Action.PROCEED: self._open_editor,
            Action.OPTIONS: self._offer_actions,
            Action.UNDO: self._undelete,
        }
        if action in handlers:
            handlers[action]()
        return action in handlers

    def _narrow(self) -> None:
        with reporting(self.shell):
            self._list()

    def _list(self, play_id: str = "", near: int = 0) -> None:
        """Stays on the play, or else near the row."""
        self.model.show(evolve(self.filters.wanted, text=self.search.text()))
        count = self.model.rowCount()
        found = self.model.row_of(play_id)
        self.plays.setCurrentIndex(
            self.model.index(max(0, min(near, count - 1)) if found is None else found, 0)
        )
        self._count.setText(translate("Scorebook", "%Ln entry(s)", "", count))
        self._undo.setVisible(self.scorebook.can_undelete)
        self._show_details()

    def _show_details(self) -> None:
        clear(self._details)
        play = self.play
        for chip in (self._edit, self._share, self._delete):
            chip.setVisible(play is not None)
        self._replay.setVisible(play is not None and bool(play.replay))
        if play is None:
            hint = translate("Scorebook", "Score a play, fight a duel, or import plays under “Manage”.")
            add(self._details, STRETCH, Label(hint, Role.MUTED, wrap=True, centred=True), STRETCH)
            return
        minutes = texts.duration_text(play.minutes) if play.minutes else ""
        facts = texts.dotted(texts.date_text(play.date), play.time[:5], shortened(play.location, 60), minutes)
        lines = filter(
            None, [facts, shortened(texts.edition_text(play), _NOTES_SHOWN), texts.summary(play.rules)]
        )
        remarks = {
            Counting.LEFT_OUT: translate("Scorebook", "Left out of win rates and tables."),
            Counting.NO_RESULT: translate(
                "Scorebook", "No result was recorded, so it is left out of win rates and tables."
            ),
        }
        add(self._details, Label(breakable(play.game.name), Role.HEADING, centred=True, wrap=True))
        add(self._details, Label(breakable("\n".join(lines)), Role.SMALL, wrap=True, centred=True))
        add(self._details, result_list(play), breakdown(play))
        for text in filter(None, [remarks.get(play.counting), shortened(play.notes, _NOTES_SHOWN)]):
            add(self._details, Label(breakable(text), Role.MUTED, wrap=True))
        add(self._details, STRETCH)

    def _offer_actions(self) -> None:
        if play := self.play:
            chips = [
                chip for chip in (self._replay, self._edit, self._share, self._delete) if chip.isVisible()
            ]
            choices = [Choice(chip.text(), chip.click, icon=chip.icon()) for chip in chips]
            self.shell.dialogs.menu(shortened(play.game.name, 40), choices)

    def _open_editor(self) -> None:
        if play := self.play:
            self.shell.navigator.open(routes.EditPlayRoute(play))

    def _open_sharing(self) -> None:
        if play := self.play:
            share(self.shell, result_handout(play))

    def _open_replay(self) -> None:
        if play := self.play:
            if record := self.scorebook.replay_of(play):
                self.shell.navigator.open(routes.ReplayRoute(record))
            else:
                self.shell.refuse(translate("Scorebook", "The replay of this duel is missing or damaged."))

    def _remove(self) -> None:
        with reporting(self.shell):
            if self.play:
                self.scorebook.delete(self.play.id)
                self.shell.dialogs.toast(translate("Scorebook", "The play was deleted."))

    def _undelete(self) -> None:
        with reporting(self.shell):
            if self.scorebook.can_undelete:
                self._list(self.scorebook.undelete().id)
