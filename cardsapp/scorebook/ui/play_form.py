"""The form of a play, new or finished: game, date, players, template and scores."""

from collections.abc import Callable

from attrs import evolve
from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QWidget

from cardsapp.art.ornaments import Tone
from cardsapp.input.actions import Action, Prompt
from cardsapp.input.focus import give_focus
from cardsapp.scorebook.models.editor import PlayEditor
from cardsapp.scorebook.models.score_table import ScoreTable
from cardsapp.scorebook.models.scorebook import ScorebookModel
from cardsapp.scorebook.ui.base import Page, reporting
from cardsapp.scorebook.ui.cell_menus import CellMenus
from cardsapp.scorebook.ui.players_bar import PlayersBar
from cardsapp.scorebook.ui.score_view import ScoreView
from cardsapp.scorebook.ui.template_panel import TemplatePanel
from cardsapp.scorebook.ui.track_record import TrackRecord
from cardsapp.scorebook.ui.widgets import DateField, NameBox, SuggestBox, captioned, shortened
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Button
from cardsapp.ui.dialog import Choice
from cardsapp.ui.labels import Panel
from cardsapp.ui.layout import STRETCH, column, holder, row, sized
from engine.scoring.names import Named, fold
from engine.scoring.play import Play

_LONGEST_NOTES = 30_000


class PlayForm(Page):
    """A subclass says what a change of game does to the template, and what the gold button leads to."""

    def __init__(self, shell: Shell, scorebook: ScorebookModel, verb: str) -> None:
        super().__init__(shell, scorebook)
        self.is_loading = False
        self.editor = PlayEditor()
        self.editor.setParent(self)
        self.table = ScoreTable(self.editor)
        self.table.setParent(self)
        self.game_box = NameBox(
            translate("Scorebook", "Game"), translate("Scorebook", "What are you playing?")
        )
        self._place = SuggestBox(translate("Scorebook", "Location"))
        self._notes = SuggestBox(translate("Scorebook", "Notes"), max_length=_LONGEST_NOTES)
        self._date = DateField(translate("Scorebook", "Date"))
        self.template = TemplatePanel(shell, scorebook, self.editor)
        self._record = TrackRecord()
        self.players = PlayersBar(shell, self.editor)
        self.scores = ScoreView(shell, self.table)
        self.finish_button = Button(verb, self._check, Tone.GOLD, size=17)
        self.extras = row()
        self._menus = CellMenus(shell, self.editor, self.table)
        self._lay_out()
        self._connect()

    def _lay_out(self) -> None:
        facts = row(
            (captioned(self.game_box), 3),
            (captioned(self._place), 2),
            (captioned(self._notes), 3),
            captioned(self._date),
        )
        side = sized(holder(column(self.template, (self._record, 1))), 430)
        sheet = Panel(
            column(self.players, (self.scores, 1), row(self.extras, STRETCH, self.finish_button), spacing=8)
        )
        self.setLayout(column(Panel(facts, padding=10), (row(side, (sheet, 1)), 1)))

    def _connect(self) -> None:
        self.game_box.named.connect(self._choose_game)
        self._record.game_chosen.connect(self._take_suggestion)
        for box in (self._place, self._notes):
            box.field.textEdited.connect(self._enter_facts)
            box.entered.connect(self._enter_facts)
        self._date.dateChanged.connect(self._enter_date)
        self.template.opener.toggled.connect(self._record.setHidden)
        for view in (self.scores.cells, self.scores.totals):
            view.chosen.connect(self._menus.open)
            view.filled.connect(lambda: give_focus(self.finish_button))

    def load(self, play: Play, *, finished: bool = False) -> None:
        self.is_loading = True
        self.editor.load(play, finished=finished)
        self.offer_games()
        self.players.offer(self.scorebook.players())
        for box, known, text in (
            (self._place, self.scorebook.locations(), play.location),
            (self._notes, self.scorebook.notes(), play.notes),
        ):
            box.offer(known)
            box.show_text(text)
        self.game_box.show_text(play.game.name)
        self._date.show_day(play.date)
        self._record.show_game(self.scorebook, play.game)
        self.is_loading = False

    def offer_games(self) -> None:
        self.game_box.offer_names(self.scorebook.games())

    def first_control(self) -> QWidget:
        return self.scores.cells if self.editor.play.seats else self.game_box

    def prompts(self) -> list[Prompt]:
        return [Prompt(Action.PROCEED, self.finish_button.text())]

    def act(self, action: Action) -> bool:
        if action is Action.PROCEED:
            self.finish_button.click()
        return action is Action.PROCEED

    def with_game(self, play: Play, game: Named) -> Play:
        raise NotImplementedError

    def finish(self) -> None:
        raise NotImplementedError

    def _enter_facts(self) -> None:
        """Text that only lost its line breaks in the field is left as it was."""
        play = self.editor.play
        location, notes = (
            kept if box.currentText().split() == kept.split() else box.currentText().strip()
            for box, kept in ((self._place, play.location), (self._notes, play.notes))
        )
        if not self.is_loading:
            self.editor.change(evolve(play, location=location, notes=notes))

    def _enter_date(self) -> None:
        if not self.is_loading:
            self.editor.change(evolve(self.editor.play, date=self._date.day))

    def _choose_game(self, game: Named) -> None:
        current = self.editor.play.game
        # A namesake's field shows the bare name, which must not be taken for the other game.
        if self.is_loading or fold(self.game_box.currentText()) == fold(current.name) or game == current:
            return
        with reporting(self.shell):
            self.editor.change(self.with_game(self.editor.play, game))
            self._record.show_game(self.scorebook, game)

    def _take_suggestion(self, game: Named) -> None:
        give_focus(self.players.field)
        self.game_box.show_text(game.name)
        self._choose_game(game)

    def _check(self) -> None:
        self.game_box.commit()
        self.players.field.commit()
        if not self.editor.play.game.name:
            self._refuse(translate("Scorebook", "Choose a game first."), lambda: give_focus(self.game_box))
        elif not self.editor.play.seats and self.editor.original is None:
            self._refuse(
                translate("Scorebook", "Add who is playing."), lambda: give_focus(self.players.field)
            )
        elif (wrong := next(filter(self._is_new_text, self.table.wrong_cells()), None)) is not None:
            text = translate("Scorebook", "“{text}” is not a score, so this player would have none.")
            self.shell.dialogs.ask(
                self.finish_button.text(),
                text.format(text=shortened(self.table.cell(wrong).text, 60)),
                [
                    Choice(
                        translate("Scorebook", "Correct it"), lambda: self.scores.point_at(wrong), Tone.GOLD
                    ),
                    Choice(translate("Scorebook", "Keep as text"), self.finish),
                ],
            )
        else:
            self.finish()

    def _is_new_text(self, cell: QModelIndex) -> bool:
        """Text such as `Decisive` that a finished play already had needs no second look."""
        original = self.editor.original
        seat = self.editor.play.seats[self.table.place_of(cell)[1]]
        return original is None or all(seat.entries != each.entries for each in original.seats)

    def _refuse(self, reason: str, then: Callable[[], None]) -> None:
        self.shell.refuse(reason)
        then()
