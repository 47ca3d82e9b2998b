"""Sentences for a screen reader to speak, wherever the focus is."""

import sys

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleEvent
from PySide6.QtWidgets import QWidget

from cardsapp.ui.accessible_parts import PartRole, set_accessible_role

# A reader breaks off when the focus moves, so sentences wait until it has.
_DELAY_MS = 60


class _Announcements(QObject):
    made = Signal(str)


announcements = _Announcements()


def announce(*texts: str) -> None:
    for text in filter(None, texts):
        announcements.made.emit(text)


class Announcer(QWidget):
    """Hands the window's announcements to the reader, joining those that come together."""

    def __init__(self, window: QWidget) -> None:
        super().__init__()
        set_accessible_role(self, PartRole.Notification)
        self.setParent(window)
        self.setGeometry(0, 0, 1, 1)
        self._waiting: list[str] = []
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._speak)
        announcements.made.connect(self._add)

    def _add(self, text: str) -> None:
        if QAccessible.isActive():
            self._waiting.append(text if text.endswith((".", "!", "?", "…", ":")) else f"{text}.")
            if not self._timer.isActive():
                self._timer.start()

    def _speak(self) -> None:
        text, self._waiting = " ".join(self._waiting), []
        if sys.platform == "linux":  # Debian 12 has an Orca that ignores announcements
            self.setAccessibleName(text)
            QAccessible.updateAccessibility(QAccessibleEvent(self, QAccessible.Event.ObjectShow))
        else:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))
