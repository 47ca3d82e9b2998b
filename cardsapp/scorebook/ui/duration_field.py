"""How long a play took: typed, or timed."""

from attrs import evolve
from PySide6.QtCore import QRegularExpression, QTimer
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QWidget

from cardsapp.art.icons import Glyph
from cardsapp.scorebook.models.editor import PlayEditor, unix_time
from cardsapp.scorebook.ui.widgets import icon
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Chip
from cardsapp.ui.layout import row, sized
from cardsapp.ui.pad_editing import use_number_pad
from engine.scoring import editing

_TICK_MS = 10_000
_MINUTES_OR_HOURS = r"[0-9]{0,4}|[0-9]{1,2}:([0-5][0-9]?)?"


class DurationField(QWidget):
    """Takes `90` or `1:30`. The timer is part of the play, and so runs on while the program is closed."""

    def __init__(self, editor: PlayEditor) -> None:
        super().__init__()
        self._editor = editor
        self.setAccessibleName(translate("Scorebook", "Minutes"))
        self.field = sized(QLineEdit(), 56, with_text=True)
        self.field.setAccessibleName(self.accessibleName())
        self.field.setValidator(QRegularExpressionValidator(QRegularExpression(_MINUTES_OR_HOURS), self))
        use_number_pad(self.field)
        self.timer = Chip(
            translate("Scorebook", "Time this play"),
            self._toggle,
            icon=icon(Glyph.HOURGLASS),
            checked=False,
            icon_only=True,
        )
        self.setLayout(row(self.field, self.timer, spacing=4))
        self._ticker = QTimer(self, interval=_TICK_MS)
        self._ticker.timeout.connect(self._follow)
        self.field.textEdited.connect(self._enter)
        self.field.editingFinished.connect(self._show)
        editor.changed.connect(self._follow)

    def _enter(self, text: str) -> None:
        hours, _, minutes = text.rpartition(":")
        play = self._editor.play
        typed = 60 * int(hours or 0) + int(minutes or 0)
        self._editor.change(evolve(play, minutes=typed, timed_since=play.timed_since and unix_time()))

    def _toggle(self) -> None:
        self._editor.apply(editing.with_timer, self.timer.isChecked(), unix_time())

    def _follow(self) -> None:
        running = bool(self._editor.play.timed_since)
        self.timer.setChecked(running)
        if not running:
            self._ticker.stop()
        elif not self._ticker.isActive():
            self._ticker.start()
        if not (self.field.hasFocus() and self.field.isModified()):
            self._show()

    def _show(self) -> None:
        play = self._editor.play
        minutes = editing.minutes_at(play, unix_time())
        self.field.setText(str(minutes) if minutes or play.timed_since else "")
