"""The page on which a new play is scored. It is kept as a draft until it is finished."""

from datetime import date

from attrs import evolve
from PySide6.QtCore import QTimer

from cardsapp.art.icons import Glyph
from cardsapp.scorebook.models.editor import new_play, taken_up
from cardsapp.scorebook.models.scorebook import ScorebookModel
from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.texts import problem_text
from cardsapp.scorebook.ui.base import reporting
from cardsapp.scorebook.ui.finish_dialog import FinishDialog
from cardsapp.scorebook.ui.play_form import PlayForm
from cardsapp.scorebook.ui.widgets import icon
from cardsapp.shell import routes
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Chip
from cardsapp.ui.layout import add
from engine.scoring import editing
from engine.scoring.names import Named
from engine.scoring.play import Play
from engine.scoring.template import Template

_DRAFT_DELAY_MS = 400


class NewPlayPage(PlayForm):
    def __init__(self, shell: Shell, scorebook: ScorebookModel) -> None:
        super().__init__(shell, scorebook, translate("Scorebook", "Finish play"))
        add(
            self.extras, Chip(translate("Scorebook", "Discard"), self._ask_to_discard, icon=icon(Glyph.TRASH))
        )
        self._has_warned = False
        self._is_first_look = self._awaits_library = True
        self._chosen_early: Named | None = None
        self._draft_timer = QTimer(self, singleShot=True, interval=_DRAFT_DELAY_MS)
        self._draft_timer.timeout.connect(self.leave)
        self.editor.changed.connect(self._note_change)
        scorebook.catalogue_changed.connect(self._follow_library)

    def refresh(self) -> None:
        draft = self.scorebook.draft()
        if draft is None:
            self.load(evolve(new_play(), location=self.scorebook.recents.location_on(date.today())))
        else:
            self.load(taken_up(draft) if self._is_first_look else draft)
        self._is_first_look = False

    def leave(self) -> None:
        self._draft_timer.stop()
        try:
            self.scorebook.write_draft()
            self._has_warned = False
        except ScorebookError as error:
            if error.problem is not Problem.BUSY and not self._has_warned:  # a lock passes by itself
                self._has_warned = True
                self.shell.dialogs.toast(problem_text(error))

    def with_game(self, play: Play, game: Named) -> Play:
        """The game's template applies, unless the user has already set one up for this play."""
        untouched = play.template.public or play.template == (
            self.scorebook.starting_template(play.game) or Template()
        )
        start = self.scorebook.starting_template(game)
        self._chosen_early = game if self._awaits_library and start is None else None
        if play.game.id:  # they belonged to that game, unless its name was only mistyped
            play = evolve(play, variant="", expansions=())
        if not untouched or editing.changes_meaning(play, (start or Template()).rules):
            return evolve(play, game=game, template=Template(play.rules))
        self.template.opener.setChecked(start is None and bool(game.name))
        return editing.with_template(evolve(play, game=game), start or Template())

    def finish(self) -> None:
        self.shell.dialogs.show(FinishDialog(self.editor.completed(), self.save))

    def save(self, play: Play) -> None:
        with reporting(self.shell):
            saved = self.scorebook.save(play)
            self.template.opener.setChecked(False)
            self.shell.navigator.open(routes.VictoryRoute(saved))

    def _note_change(self) -> None:
        if not self.is_loading:
            play = self.editor.play
            is_begun = play.game.name or play.seats or play.notes or play.timed_since
            self.scorebook.keep_draft(play if is_begun else None)
            self._draft_timer.start()

    def _follow_library(self) -> None:
        """A game that was chosen before a slow library answered gets its template now, if none is set up."""
        play, self._awaits_library = self.editor.play, False
        with reporting(self.shell):
            if not self.game_box.field.isModified():
                self.offer_games()
            is_plain = play.template == Template() and not any(seat.entries for seat in play.seats)
            if play.game == self._chosen_early and is_plain:
                self.editor.change(self.with_game(evolve(play, game=Named("")), play.game))
        self._chosen_early = None

    def _ask_to_discard(self) -> None:
        text = translate("Scorebook", "All that was entered for this play will be lost.")
        verb = translate("Scorebook", "Discard")
        self.shell.dialogs.confirm(
            translate("Scorebook", "Discard play"), text, verb, self._discard, danger=True
        )

    def _discard(self) -> None:
        with reporting(self.shell):
            self.scorebook.keep_draft(None)
            self.leave()
            self.template.opener.setChecked(False)
            self.refresh()
