"""Sentences for a screen reader to speak, wherever the focus is."""

import sys

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QAbstractScrollArea, QLabel, QProgressBar, QScrollArea, QWidget

from cardsapp.texts.spoken import sentences
from cardsapp.ui.accessible_parts import PartRole, set_accessible_role

# A reader breaks off when the focus moves, so sentences wait until it has.
_DELAY_MS = 60
_KEPT_MS = 15_000


class _Announcements(QObject):
    made = Signal(str)


announcements = _Announcements()


def announce(*texts: str) -> None:
    for text in filter(None, texts):
        announcements.made.emit(text)


def _was_hidden(widget: QWidget) -> bool:
    """A widget that has just been added counts as hidden too, until its layout shows it."""
    return widget.isHidden() and widget.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide)


def displayed_texts(holder: QWidget) -> list[str]:
    """What a widget shows that the focus cannot reach: its labels, and the names of its painted parts."""
    texts = []
    for child in holder.children():
        if not isinstance(child, QWidget) or _was_hidden(child):
            continue
        if isinstance(child, QScrollArea):
            texts += displayed_texts(child.viewport())
        elif child.focusPolicy() is Qt.FocusPolicy.NoFocus and not isinstance(child, QAbstractScrollArea):
            own = child.text() if isinstance(child, QLabel | QProgressBar) else ""
            name, description = child.accessibleName() or own, child.accessibleDescription().strip()
            named = [name] if description in name else [name, description]
            texts += list(filter(None, named)) or displayed_texts(child)
    return texts


class Announcer(QWidget):
    """Hands the window's announcements to the reader, joining those that come together."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setGeometry(0, 0, 1, 1)
        self._waiting: list[str] = []
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._speak)
        announcements.made.connect(self._add)

    def forget(self) -> None:
        """Removes what was said, for the next screen may be another person's."""
        for notice in self.findChildren(QWidget):
            notice.hide()
            notice.deleteLater()

    def _post_notice(self, text: str) -> None:
        """A reader fetches the text some time later, so each needs an object of its own."""
        notice = QWidget()
        set_accessible_role(notice, PartRole.Notification)
        notice.setParent(self)
        notice.setGeometry(self.rect())
        notice.setAccessibleName(text)
        notice.show()
        QTimer.singleShot(_KEPT_MS, notice, notice.deleteLater)

    def _add(self, text: str) -> None:
        if QAccessible.isActive():
            self._waiting.append(text)
            if not self._timer.isActive():
                self._timer.start()

    def _speak(self) -> None:
        text, self._waiting = sentences(*self._waiting), []
        if sys.platform == "linux":  # Debian 12 has an Orca that ignores announcements
            self._post_notice(text)
        else:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))
