"""Editing a finished play."""

from attrs import evolve
from PySide6.QtWidgets import QCheckBox, QLayout

from cardsapp.art.ornaments import Tone
from cardsapp.input.actions import Action, Prompt
from cardsapp.models.profile import ProfileModel
from cardsapp.scorebook.models.scorebook import ScorebookModel
from cardsapp.scorebook.ui.base import BookScreen, reporting
from cardsapp.scorebook.ui.finish_dialog import FinishDialog
from cardsapp.scorebook.ui.play_form import PlayForm
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.dialog import Choice
from cardsapp.ui.layout import add, column
from engine.scoring.names import Named
from engine.scoring.play import Counting, Play
from engine.scoring.results import lacks_scores, needs_pick, outdates_changes_by_hand, without_changes_by_hand
from engine.scoring.template import Template


class _EditForm(PlayForm):
    def __init__(self, shell: Shell, scorebook: ScorebookModel, play: Play) -> None:
        super().__init__(shell, scorebook, translate("Scorebook", "Save"))
        self._original = play
        self._counts = QCheckBox(translate("Scorebook", "Counts in rates and tables"))
        self._counts.clicked.connect(self._rate)
        add(self.extras, self._counts)
        self.editor.changed.connect(
            lambda: self._counts.setChecked(self.editor.play.counting is Counting.COUNTS)
        )
        self.load(play, finished=True)

    def with_game(self, play: Play, game: Named) -> Play:
        return evolve(play, game=game, template=Template(play.rules))

    def finish(self) -> None:
        play = self.editor.completed()
        if play.counting is Counting.NO_RESULT and lacks_scores(self._original) and not lacks_scores(play):
            play = evolve(play, counting=Counting.COUNTS)
        if not outdates_changes_by_hand(self._original, play):
            self._pick_and_save(play)
            return
        self.shell.dialogs.ask(
            translate("Scorebook", "Results changed by hand"),
            translate(
                "Scorebook", "The scores have changed. Replace the results set by hand with the new proposal?"
            ),
            [
                Choice(translate("Scorebook", "Keep them"), lambda: self._pick_and_save(play), Tone.GOLD),
                Choice(
                    translate("Scorebook", "Replace them"),
                    lambda: self._pick_and_save(without_changes_by_hand(play)),
                ),
            ],
        )

    def _rate(self) -> None:
        counting = Counting.COUNTS if self._counts.isChecked() else Counting.LEFT_OUT
        self.editor.change(evolve(self.editor.play, counting=counting))

    def _pick_and_save(self, play: Play) -> None:
        if needs_pick(play) and (play.seats, play.rules) != (self._original.seats, self._original.rules):
            self.shell.dialogs.show(FinishDialog(play, self.save))
        else:
            self.save(play)

    def save(self, play: Play) -> None:
        with reporting(self.shell):
            self.scorebook.save(play)
            self.shell.navigator.back()


class EditPlayScreen(BookScreen):
    def __init__(self, shell: Shell, profile: ProfileModel, play: Play) -> None:
        self._play = play
        self.form: PlayForm | None = None
        super().__init__(shell, profile, translate("Scorebook", "Edit play"))

    def build(self, scorebook: ScorebookModel) -> QLayout:
        self.form = _EditForm(self.shell, scorebook, self._play)
        self.first_focus = self.form.first_control()
        return column(self.form)

    def handle_action(self, action: Action) -> bool:
        return self.form is not None and self.form.act(action)

    def prompts(self) -> list[Prompt]:
        return super().prompts() + (self.form.prompts() if self.form else [])

    def has_unsaved_changes(self) -> bool:
        return self.form is not None and self.form.editor.play != self._play

    def back(self) -> None:
        if self.form is None or not self.has_unsaved_changes():
            super().back()
            return
        self.shell.dialogs.ask(
            self.title.text(),
            translate("Scorebook", "Save your changes?"),
            [
                Choice(translate("Scorebook", "Save"), self.form.finish_button.click, Tone.GOLD),
                Choice(translate("Scorebook", "Leave without saving"), self.shell.navigator.back, Tone.RED),
            ],
        )
