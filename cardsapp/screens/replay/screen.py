"""Watching a duel again, from one player's view."""

from functools import partial

from PySide6.QtCore import Qt

from cardsapp.art.ornaments import Tone
from cardsapp.input.actions import Action, Prompt
from cardsapp.models.review import DuelReview
from cardsapp.screens.replay.base import PlaybackScreen
from cardsapp.shell import routes
from cardsapp.shell.shell import Shell
from cardsapp.system.language import number, translate
from cardsapp.ui.buttons import Button
from cardsapp.ui.labels import Label, Role
from cardsapp.ui.layout import column, row, sized
from cardsapp.ui.slider import Slider
from engine.duel.commands import End
from engine.duel.record import Record


class ReplayScreen(PlaybackScreen):
    def __init__(self, shell: Shell, record: Record, seat: int = 0) -> None:
        super().__init__(shell, record, seat)
        playback = self.playback
        self._slider = Slider()
        self._slider.setMaximum(len(playback.moves))
        self._slider.setAccessibleName(translate("Replay", "Move"))
        self._slider.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # it would keep left and right for itself
        self._slider.valueChanged.connect(playback.seek)
        self._counter = sized(Label(role=Role.STRONG, centred=True), 100, with_text=True)
        self._play_on = Button(translate("Replay", "Play on from here"), self._take_over, Tone.GOLD)
        to_review = routes.ReviewRoute(DuelReview(record.first(len(playback.moves)), seat))
        review = Button(translate("Review", "Review"), partial(shell.navigator.open, to_review))
        controls = row(
            self.close_button,
            *playback.tools,
            (self._slider, 1),
            self._counter,
            review,
            self._play_on,
            margins=(14, 5, 14, 5),
        )
        self.setAccessibleName(translate("Replay", "Replay"))
        self.setLayout(column((self.board, 1), controls, spacing=0))
        ends = [index + 1 for index, move in enumerate(playback.moves) if isinstance(move.command, End)]
        self.responses |= {
            Action.UP: partial(playback.skip, ends, forward=False),
            Action.DOWN: partial(playback.skip, ends, forward=True),
            Action.PROCEED: self._play_on.click,
        }
        playback.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        playback = self.playback
        self._slider.setValue(playback.shown)
        self._counter.setText(f"{number(playback.shown)} / {number(len(playback.moves))}")
        over = playback.view.position.winner is not None
        self._play_on.set_refusal(
            translate("Replay", "The duel is over here. Step back first.") if over else None
        )

    def _take_over(self) -> None:
        self.practise(self.playback.record.first(self.playback.shown))

    def prompts(self) -> list[Prompt]:
        return [*super().prompts(), Prompt(Action.PROCEED, self._play_on.text())]
