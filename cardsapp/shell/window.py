"""The one window: room for screens and dialogs, and the prompt bar under it."""

from PySide6.QtCore import QByteArray, QEvent, QMargins, QPoint, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QIcon, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from cardsapp.art.fonts import body_font
from cardsapp.input.hub import InputHub
from cardsapp.models.settings import SettingsModel
from cardsapp.system.paths import RESOURCES
from cardsapp.ui.accessible_parts import PartRole, set_accessible_role
from cardsapp.ui.announcements import Announcer
from cardsapp.ui.dialog import Dialog
from cardsapp.ui.focus_scope import FocusScope
from cardsapp.ui.layout import column
from cardsapp.ui.overlays import FocusRing, Toast
from cardsapp.ui.prompt_bar import PromptBar
from cardsapp.ui.theme import BODY_SIZE, DESIGN_SIZE, night_palette, theme

_SMALLEST = QSize(960, 540)
_SHARE_OF_SCREEN = 0.85
# The real frame is known only once the window is on the screen.
_LIKELY_FRAME = QMargins(8, 40, 8, 8)


class _Content(QWidget):
    def resizeEvent(self, event: QResizeEvent) -> None:
        for scope in self.findChildren(FocusScope, options=Qt.FindChildOption.FindDirectChildrenOnly):
            scope.setGeometry(self.rect())


class Window(QWidget):
    activity_changed = Signal()
    close_wanted = Signal()

    def __init__(self, settings: SettingsModel, hub: InputHub, size: QSize | None = None) -> None:
        super().__init__()
        set_accessible_role(self, PartRole.Window)
        self._settings = settings
        self._painted = self.may_close = False
        self.setWindowTitle("Cards")
        self.setWindowIcon(QIcon(str(RESOURCES / "icon.png")))
        self._has_given_size = size is not None
        self._place(size)
        _use_night_look()
        theme.fit(self.size(), settings.current.text_scale)
        self.setStyleSheet(theme.style_sheet())
        self.content = _Content()
        self.prompt_bar = PromptBar(hub)
        layout = column((self.content, 1), self.prompt_bar, spacing=0)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)
        layout.activate()
        self.focus_ring = FocusRing(self)
        self.toast = Toast(self)
        self.announcer = Announcer(self)
        settings.changed.connect(self._apply_settings)
        self._apply_settings()

    def remember_place(self) -> None:
        if not self._has_given_size:
            self._settings.update(window=bytes(self.saveGeometry().data()).hex())

    def _room(self) -> QRect:
        return self.screen().availableGeometry()

    def _place(self, size: QSize | None) -> None:
        inside = self._room().marginsRemoved(_LIKELY_FRAME)
        self.setMinimumSize(_SMALLEST if size else _SMALLEST.boundedTo(inside.size() * _SHARE_OF_SCREEN))
        if size:
            self.resize(size)
        elif not self.restoreGeometry(
            QByteArray.fromHex(self._settings.current.window.encode("ascii", "ignore"))
        ):
            wanted = DESIGN_SIZE.scaled(inside.size() * _SHARE_OF_SCREEN, Qt.AspectRatioMode.KeepAspectRatio)
            place = QRect(QPoint(), wanted.expandedTo(DESIGN_SIZE).boundedTo(inside.size()))
            place.moveCenter(inside.center())
            self.setGeometry(place)

    def _keep_on_screen(self) -> None:
        """Fits the window into the screen, now that its real frame is known."""
        room, frame = self._room(), self.frameGeometry()
        if self._has_given_size or self.windowState() != Qt.WindowState.WindowNoState or room.contains(frame):
            return
        excess = (frame.size() - room.size()).expandedTo(QSize(0, 0))
        self.resize(self.size() - excess)
        frame.setSize(frame.size() - excess)
        self.move(
            max(room.left(), min(frame.left(), room.right() + 1 - frame.width())),
            max(room.top(), min(frame.top(), room.bottom() + 1 - frame.height())),
        )

    def _apply_settings(self) -> None:
        if self._settings.current.full_screen != self.isFullScreen():
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        self._rescale()

    def _rescale(self) -> None:
        if theme.fit(self.size(), self._settings.current.text_scale):
            self.setStyleSheet(theme.style_sheet())
            for dialog in self.findChildren(Dialog):
                QTimer.singleShot(0, dialog, dialog.arrange)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rescale()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self._keep_on_screen)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange:
            self.activity_changed.emit()
        elif event.type() == QEvent.Type.WindowStateChange and self.isVisible() and not self.isMinimized():
            self._settings.update(full_screen=self.isFullScreen())  # the window manager can set it too

    def closeEvent(self, event: QCloseEvent) -> None:
        self.close_wanted.emit()
        event.setAccepted(self.may_close)


def _use_night_look() -> None:
    if QApplication.palette() != night_palette():
        QApplication.setPalette(night_palette())
        QApplication.setFont(body_font(BODY_SIZE))
