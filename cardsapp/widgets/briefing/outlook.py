"""The win chance against a mage, and the way to the deck adviser."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.models.profile import ProfileModel
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.system.workers.base import ignore
from cardsapp.system.workers.process import ProcessWorker
from cardsapp.texts.coaching import chance_text
from cardsapp.ui.buttons import Chip
from cardsapp.ui.labels import Label, Role, set_tool_tip
from cardsapp.ui.layout import STRETCH, column, row
from cardsapp.widgets.briefing.adviser import CHANCE_STEP, AdviserDialog, method_text
from engine.modes.briefing import BriefedEncounter
from engine.progress.decks import deck_cards, why_unplayable
from engine.simulation.deck_adviser import DUELS, Trial, try_decks

# Leafing through the stages starts no calculation.
_DELAY_MS = 500


class Outlook(QWidget):
    def __init__(self, shell: Shell, profile: ProfileModel, narrow: bool = False) -> None:
        super().__init__()
        self._shell, self._profile = shell, profile
        self._encounter: BriefedEncounter | None = None
        self._question: object = None
        self._known: dict[object, float] = {}
        self.figure = Label(role=Role.STRONG)
        self.advise = Chip(
            translate("Adviser", "Advise"),
            self._open_adviser,
            icon=as_icon(draw_glyph, Glyph.HINT),
            icon_only=narrow,
        )
        caption = Label(translate("Review", "Win chance"), Role.SMALL)
        set_tool_tip(caption, method_text())
        self.setLayout(
            row(column(STRETCH, caption, self.figure, STRETCH, spacing=0), STRETCH, self.advise, spacing=6)
        )
        self._worker = ProcessWorker(self)
        self._delay = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._delay.timeout.connect(self.estimate)

    def refresh(self, encounter: BriefedEncounter) -> None:
        question = encounter, encounter.setup(self._profile.current)
        if question != self._question:
            self._encounter, self._question = encounter, question
            self._worker.cancel()
            self._show()

    def showEvent(self, event: QShowEvent) -> None:
        self._show()

    def hideEvent(self, event: QHideEvent) -> None:
        self._stop()

    def _stop(self) -> None:
        self._delay.stop()
        self._worker.cancel()

    def _show(self) -> None:
        self._delay.stop()
        if self._question in self._known:
            self.figure.setText(chance_text(self._known[self._question], CHANCE_STEP))
        elif why_unplayable(self._profile.current.deck):
            self.figure.setText("–")
        else:
            self.figure.setText(translate("Adviser", "estimating …"))
            if self.isVisible() and not self._worker.is_busy:
                self._delay.start()

    def estimate(self) -> None:
        if self._encounter:
            profile = self._profile.current
            trials = partial(try_decks, profile, self._encounter, [deck_cards(profile)])
            self._worker.cancel()
            self._worker.run_steps(trials, self._note, ignore, lambda _: self.figure.setText("–"))

    def _note(self, trial: Trial) -> None:
        if trial.duels == DUELS:
            self._known[self._question] = trial.chance
            self._show()

    def _open_adviser(self) -> None:
        if self._encounter:
            self._stop()
            dialog = AdviserDialog(
                self._shell, self._profile, self._encounter, self._known.get(self._question)
            )
            dialog.closed.connect(self._show)
            self._shell.dialogs.show(dialog)
