"""What floats above screens and dialogs and takes no input: the focus ring and the toast."""

from PySide6.QtCore import QPoint, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from cardsapp.art.geometry import rounded
from cardsapp.art.paint import faded, stroke
from cardsapp.art.palette import GOLD, NIGHT
from cardsapp.input.focus import visible_focus_area
from cardsapp.ui.announcements import announce
from cardsapp.ui.labels import Label, Panel, painting
from cardsapp.ui.layout import column
from cardsapp.ui.theme import px, text_px

_REACH = 8
_TOAST_MS, _TOAST_MS_A_LETTER = 2200, 45


class FocusRing(QWidget):
    """A widget that shows its focus itself says so with an attribute `draws_own_focus`."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def surround(self, widget: QWidget | None) -> None:
        shown = widget is not None and not getattr(widget, "draws_own_focus", False)
        self.frame(visible_focus_area(widget) if widget and shown else None)

    def frame(self, target: QRect | None) -> None:
        self.setVisible(bool(target))
        if target:
            self.setGeometry(target.adjusted(-px(_REACH), -px(_REACH), px(_REACH), px(_REACH)))
            self.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        inset = px(_REACH - 2)
        ring = rounded(QRectF(self.rect()).adjusted(inset, inset, -inset, -inset), px(9))
        with painting(self) as p:
            for colour, width in (
                (faded(GOLD, 0.2), 11),
                (faded(GOLD, 0.35), 7),
                (NIGHT, 4.5),
                ("#ffffff", 2.5),
            ):
                stroke(p, ring, colour, px(width))


class Toast(Panel):
    def __init__(self, parent: QWidget) -> None:
        self.label = Label(wrap=True, centred=True)
        super().__init__(column(self.label), padding=12)
        self.setParent(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str, centre: QPoint | None) -> None:
        room = self.parentWidget()
        assert room is not None
        announce(text)
        self.label.setText(text)
        self.label.ensurePolished()
        width = min(text_px(620), self.label.fontMetrics().horizontalAdvance(text) + px(48))
        self.resize(width, self.label.heightForWidth(width - 2 * px(12)) + 2 * px(12))
        centre = centre or QPoint(room.width() // 2, px(72) + self.height() // 2)
        self.move(max(px(8), centre.x() - width // 2), centre.y() - self.height() // 2)
        self.show()
        self.raise_()
        self._timer.start(_TOAST_MS + _TOAST_MS_A_LETTER * len(text))
