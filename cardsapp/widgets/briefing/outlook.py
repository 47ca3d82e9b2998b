"""The trial duels behind a briefing, the win chance that they show, and the way to the deck adviser."""

from functools import partial

from attrs import define
from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.models.profile import ProfileModel
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.system.workers.process import ProcessWorker
from cardsapp.texts.coaching import chance_text
from cardsapp.ui.buttons import Chip
from cardsapp.ui.labels import Label, Role, set_tool_tip
from cardsapp.ui.layout import STRETCH, column, row
from cardsapp.widgets.briefing.adviser import AdviserDialog
from engine.modes.briefing import BriefedEncounter
from engine.progress.decks import why_unplayable
from engine.simulation.forecast import Forecast, find_proposal, first_guess, try_challenge

_CHANCE_STEP = 10  # so few duels tell it no better
# Leafing through the stages or the challenges starts no calculation.
_DELAY_MS = 120


@define
class _Answer:
    """What is known of one deck against one mage. `proposal` is a first guess until it `is_proposed`."""

    forecast: Forecast
    proposal: int
    is_proposed: bool = False
    tried: frozenset[int] = frozenset()  # the challenges that have had trials of their own


class WinChance(QWidget):
    proposed = Signal()

    def __init__(self, shell: Shell, profile: ProfileModel, narrow: bool = False) -> None:
        super().__init__()
        self._shell, self._profile = shell, profile
        self._offer: BriefedEncounter | None = None
        self._answers: dict[object, _Answer] = {}
        self._answer: _Answer | None = None
        self._challenge, self._needs_proposal = 0, False
        self.figure = Label(role=Role.STRONG)
        self.advise = Chip(
            translate("Adviser", "Advise"),
            self._open_adviser,
            icon=as_icon(draw_glyph, Glyph.HINT),
            icon_only=narrow,
        )
        caption = Label(translate("Review", "Win chance"), Role.SMALL)
        method = translate("Challenge", "From trial duels with your deck, corrected by your own results.")
        set_tool_tip(caption, method)
        self.setLayout(
            row(column(STRETCH, caption, self.figure, STRETCH, spacing=0), STRETCH, self.advise, spacing=6)
        )
        self._worker = ProcessWorker(self)
        self._delay = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._delay.timeout.connect(self._run_trials)

    @property
    def proposal(self) -> int | None:
        return self._answer.proposal if self._answer else None

    def estimate_of(self, challenge: int) -> float | None:
        forecast = self._answer and self._answer.forecast
        return forecast.estimates[challenge] if forecast and forecast.is_estimate else None

    def ask(self, offer: BriefedEncounter, needs_proposal: bool) -> None:
        profile = self._profile.current
        self._offer, self._needs_proposal = offer, needs_proposal
        question = offer, offer.setup(profile), profile.duels_started, profile.duels_won, profile.track_record
        if question not in self._answers:
            guess = first_guess(profile, offer)
            self._answers[question] = _Answer(guess, guess.proposal)
        if self._answers[question] is not self._answer:
            self._stop()
            self._answer = self._answers[question]

    def show_chance(self, challenge: int) -> None:
        self._challenge = challenge
        self._show()

    def showEvent(self, event: QShowEvent) -> None:
        self._show()

    def hideEvent(self, event: QHideEvent) -> None:
        self._stop()

    def _stop(self) -> None:
        self._delay.stop()
        self._worker.cancel()

    def _show(self) -> None:
        if self._answer is None or why_unplayable(self._profile.current.deck):
            self.figure.setText("–")
            return
        forecast = self._answer.forecast
        if forecast.is_estimate:
            self.figure.setText(chance_text(forecast.chance(self._challenge), _CHANCE_STEP))
        else:
            self.figure.setText(translate("Adviser", "estimating …"))
        has_tried = self._challenge in self._answer.tried or forecast.has_tried(self._challenge)
        if self.isVisible() and not self._worker.is_busy and (self._lacks_proposal or not has_tried):
            self._delay.start()

    @property
    def _lacks_proposal(self) -> bool:
        return self._needs_proposal and not (self._answer and self._answer.is_proposed)

    def _run_trials(self) -> None:
        assert self._offer and self._answer, "there is a question"
        profile, answer, challenge = self._profile.current, self._answer, self._challenge

        def note(forecast: Forecast) -> None:
            answer.forecast = forecast
            self._show()

        def propose() -> None:
            answer.proposal, answer.is_proposed = answer.forecast.proposal, True
            answer.tried |= {answer.proposal}
            self.proposed.emit()

        def finish() -> None:
            answer.tried |= {challenge}
            self._show()

        def fail(_: object) -> None:
            self.figure.setText("–")

        if self._lacks_proposal:
            self._worker.run_steps(partial(find_proposal, profile, self._offer), note, propose, fail)
        else:
            trials = partial(try_challenge, profile, self._offer.at(challenge), answer.forecast)
            self._worker.run_steps(trials, note, finish, fail)

    def _open_adviser(self) -> None:
        if self._offer:
            self._stop()
            dialog = AdviserDialog(self._shell, self._profile, self._offer.at(self._challenge))
            dialog.closed.connect(self._show)
            self._shell.dialogs.show(dialog)
