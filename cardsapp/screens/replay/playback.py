"""Plays a record's moves on a board, forwards and backwards."""

from PySide6.QtCore import QObject, QTimer, Signal

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.board.view import BoardView
from cardsapp.models.duel_session import moves_of
from cardsapp.models.heroes import read_cast
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Chip, Handler, repeatable
from engine.duel.record import Record
from engine.duel.view import View, view_of

_BETWEEN_MOVES_MS = 350


def _tool(name: str, glyph: Glyph, on_click: Handler) -> Chip:
    return repeatable(Chip(name, on_click, icon=as_icon(draw_glyph, glyph), size=18, icon_only=True))


class Playback(QObject):
    """`tools` are its buttons: a step back, play or pause, and a step forward."""

    changed = Signal()

    def __init__(self, parent: QObject, shell: Shell, record: Record, seat: int) -> None:
        super().__init__(parent)
        self.record, self.seat = record, seat
        self.moves = list(moves_of(record, seat))
        self.shown = 0  # how many moves the board has been shown
        self.is_playing = self._attended = False
        self.board = BoardView(shell, self.view, read_cast(record))
        self.pace = QTimer(self, singleShot=True, interval=_BETWEEN_MOVES_MS)
        self.pace.timeout.connect(self._play_next)
        self.toggle = _tool(translate("Replay", "Play"), Glyph.PLAY, self.toggle_playing)
        self.tools = (
            _tool(translate("Replay", "Step back"), Glyph.LEFT, self.step_back),
            self.toggle,
            _tool(translate("Replay", "Step forward"), Glyph.RIGHT, self.step_forward),
        )
        self.board.finished.connect(self._keep_playing)

    @property
    def view(self) -> View:
        return self.moves[self.shown - 1].view if self.shown else view_of(self.record.start, self.seat)

    def load(self, record: Record, shown: int) -> None:
        """Loads another course of the same duel."""
        self.record, self.moves = record, list(moves_of(record, self.seat))
        self._jump(shown)

    def seek(self, shown: int) -> None:
        if shown != self.shown:
            self._jump(shown)

    def toggle_playing(self) -> None:
        if self.shown == len(self.moves):
            self.seek(0)
        self.is_playing = not self.is_playing
        self._refresh()

    def step_forward(self) -> None:
        self.is_playing = False
        self._play_next()

    def step_back(self) -> None:
        self.seek(max(0, self.shown - 1))

    def skip(self, stops: list[int], forward: bool) -> None:
        """Skips to the next of these numbers of moves, or else to the end or the start."""
        if forward:
            self.seek(min((each for each in stops if each > self.shown), default=len(self.moves)))
        else:
            self.seek(max((each for each in stops if each < self.shown), default=0))

    def set_attended(self, attended: bool) -> None:
        self._attended = attended
        self._keep_playing()

    def _jump(self, shown: int) -> None:
        self.shown, self.is_playing = shown, False
        self.board.animator.skip()
        self.board.show_view(self.view)
        self._refresh()

    def _play_next(self) -> None:
        if self.shown < len(self.moves):
            self.board.animator.hurry()
            self.shown += 1
            self.board.perform(self.moves[self.shown - 1])
        self._refresh()

    def _refresh(self) -> None:
        self.is_playing &= self.shown < len(self.moves)
        self.toggle.set_text(translate("Replay", "Pause") if self.is_playing else translate("Replay", "Play"))
        self.toggle.setIcon(as_icon(draw_glyph, Glyph.PAUSE if self.is_playing else Glyph.PLAY))
        self._keep_playing()
        self.changed.emit()

    def _keep_playing(self) -> None:
        if self.is_playing and self._attended and not self.board.animator.is_performing:
            self.pace.start()
        else:
            self.pace.stop()
