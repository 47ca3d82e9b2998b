"""Watching a duel again, from one player's view."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPaintEvent

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.art.ornaments import Tone
from cardsapp.art.palette import NIGHT
from cardsapp.board.view import BoardView
from cardsapp.input.actions import Action, Prompt
from cardsapp.models.duel_session import moves_of
from cardsapp.models.heroes import read_cast
from cardsapp.models.match import Match, against_computer
from cardsapp.shell import routes
from cardsapp.shell.screen import Screen
from cardsapp.shell.shell import Shell
from cardsapp.system.language import number, translate
from cardsapp.ui.buttons import Button, Chip, Handler, repeatable
from cardsapp.ui.labels import Label, Role, painting
from cardsapp.ui.layout import column, row, sized
from cardsapp.ui.slider import Slider
from engine.duel.commands import End
from engine.duel.record import Record
from engine.duel.view import View, view_of

_BETWEEN_MOVES_MS = 350


def _tool(name: str, glyph: Glyph, on_click: Handler) -> Chip:
    return repeatable(Chip(name, on_click, icon=as_icon(draw_glyph, glyph), size=18, icon_only=True))


class ReplayScreen(Screen):
    def __init__(self, shell: Shell, record: Record, seat: int = 0) -> None:
        super().__init__(shell)
        self._record, self._seat = record, seat
        self._moves = list(moves_of(record, seat))
        self.shown = 0  # how many moves the board has been shown
        self.is_playing = self._attended = False
        self.music = read_cast(record).music
        self.board = BoardView(shell, self._view(), read_cast(record))
        self._pace = QTimer(self, singleShot=True, interval=_BETWEEN_MOVES_MS)
        self._pace.timeout.connect(self._play_next)
        self._toggle = self.first_focus = _tool(translate("Replay", "Play"), Glyph.PLAY, self._toggle_playing)
        self._slider = Slider()
        self._slider.setMaximum(len(self._moves))
        self._slider.setAccessibleName(translate("Replay", "Move"))
        self._slider.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # it would keep left and right for itself
        self._slider.valueChanged.connect(self._seek)
        self._counter = sized(Label(role=Role.STRONG, centred=True), 130, with_text=True)
        self._play_on = Button(translate("Replay", "Play on from here"), self._take_over, Tone.GOLD)
        controls = row(
            Button(
                translate("Prompt", "Back"), self.back, icon=as_icon(draw_glyph, Glyph.CROSS), icon_only=True
            ),
            _tool(translate("Replay", "Step back"), Glyph.LEFT, self._step_back),
            self._toggle,
            _tool(translate("Replay", "Step forward"), Glyph.RIGHT, self._step_forward),
            (self._slider, 1),
            self._counter,
            self._play_on,
            margins=(14, 5, 14, 5),
        )
        self.setAccessibleName(translate("Replay", "Replay"))
        self.setLayout(column((self.board, 1), controls, spacing=0))
        self.board.finished.connect(self._keep_playing)
        self._refresh()
        if len(self._moves) < len(record.commands):
            text = translate(
                "Replay", "Move {bad} cannot be played, so the replay shows only {shown} of {total} moves."
            )
            shown = len(self._moves)
            shell.notify(text.format(bad=shown + 1, shown=shown, total=len(record.commands)))

    def _view(self) -> View:
        return self._moves[self.shown - 1].view if self.shown else view_of(self._record.start, self._seat)

    def _refresh(self) -> None:
        self.is_playing &= self.shown < len(self._moves)
        self._slider.setValue(self.shown)
        self._counter.setText(f"{number(self.shown)} / {number(len(self._moves))}")
        self._toggle.set_text(
            translate("Replay", "Pause") if self.is_playing else translate("Replay", "Play")
        )
        self._toggle.setIcon(as_icon(draw_glyph, Glyph.PAUSE if self.is_playing else Glyph.PLAY))
        over = self._view().position.winner is not None
        self._play_on.set_refusal(
            translate("Replay", "The duel is over here. Step back first.") if over else None
        )
        self._keep_playing()

    def _keep_playing(self) -> None:
        if self.is_playing and self._attended and not self.board.animator.is_performing:
            self._pace.start()
        else:
            self._pace.stop()

    def _toggle_playing(self) -> None:
        if self.shown == len(self._moves):
            self._seek(0)
        self.is_playing = not self.is_playing
        self._refresh()

    def _play_next(self) -> None:
        if self.shown < len(self._moves):
            self.board.animator.hurry()
            self.shown += 1
            self.board.perform(self._moves[self.shown - 1])
        self._refresh()

    def _step_forward(self) -> None:
        self.is_playing = False
        self._play_next()

    def _step_back(self) -> None:
        self._seek(max(0, self.shown - 1))

    def _skip_turn(self, forward: bool) -> None:
        ends = [index + 1 for index, move in enumerate(self._moves) if isinstance(move.command, End)]
        if forward:
            self._seek(min((each for each in ends if each > self.shown), default=len(self._moves)))
        else:
            self._seek(max((each for each in ends if each < self.shown), default=0))

    def _seek(self, shown: int) -> None:
        if shown != self.shown:
            self.shown, self.is_playing = shown, False
            self.board.animator.skip()
            self.board.show_view(self._view())
            self._refresh()

    def _take_over(self) -> None:
        self.shell.navigator.replace(
            routes.Duel(Match(self._record.first(self.shown), against_computer(self._seat)))
        )
        self.shell.dialogs.toast(translate("Replay", "This duel earns no reward."))

    def set_attended(self, attended: bool) -> None:
        self._attended = attended
        self._keep_playing()

    def handle_action(self, action: Action) -> bool:
        responses: dict[Action, Handler] = {
            Action.PREVIOUS: self._step_back,
            Action.NEXT: self._step_forward,
            Action.UP: lambda: self._skip_turn(forward=False),
            Action.DOWN: lambda: self._skip_turn(forward=True),
            Action.PAUSE: self._toggle_playing,
            Action.PROCEED: self._play_on.click,
        }
        if action in responses:
            responses[action]()
        return action in responses

    def prompts(self) -> list[Prompt]:
        return [
            *super().prompts(),
            Prompt(Action.PREVIOUS, translate("Replay", "Step back")),
            Prompt(Action.NEXT, translate("Replay", "Step forward")),
            Prompt(Action.DOWN, translate("Replay", "Next turn")),
            Prompt(Action.PROCEED, translate("Replay", "Play on from here")),
        ]

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as p:
            p.fillRect(self.rect(), NIGHT)
