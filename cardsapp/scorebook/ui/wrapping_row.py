"""A row of controls that goes on in the next line when the text is large or the names are many."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QWidget

from cardsapp.ui.theme import px

_GAP = 5


class WrappingRow(QWidget):
    """Controls in lines. With `justified` the controls of each line share what is left of its width."""

    def __init__(self, *controls: QWidget, justified: bool = True) -> None:
        super().__init__()
        self._justified = justified
        self._controls: Sequence[QWidget] = ()
        self.replace(controls)

    def replace(self, controls: Sequence[QWidget]) -> None:
        for control in self._controls:
            if control not in controls:
                control.hide()
                control.deleteLater()
        for control in controls:
            if control.parentWidget() is not self:
                control.setParent(self)
                control.show()
        self._controls = controls
        self._arrange()

    def minimumSizeHint(self) -> QSize:
        return QSize(max((_size(control).width() for control in self._controls), default=0), 0)

    def event(self, event: QEvent) -> bool:
        if event.type() in (
            QEvent.Type.Resize,
            QEvent.Type.LayoutRequest,
            QEvent.Type.Show,
            QEvent.Type.FontChange,
        ):
            self._arrange()
        return super().event(event)

    def _arrange(self) -> None:
        gap, top = px(_GAP), 0
        for line in self._lines():
            sizes = [_size(control) for control in line]
            spare = self.width() - sum(size.width() + gap for size in sizes) + gap
            extra = max(0, spare // len(line)) if self._justified else 0
            left, height = 0, max(size.height() for size in sizes)
            for control, size in zip(line, sizes, strict=True):
                control.setGeometry(left, top, size.width() + extra, height)
                left += size.width() + extra + gap
            top += height + gap
        self.setFixedHeight(max(0, top - gap))

    def _lines(self) -> list[list[QWidget]]:
        lines: list[list[QWidget]] = []
        room = 0
        for control in (each for each in self._controls if not each.isHidden()):
            width = _size(control).width()
            if width > room:
                lines.append([])
                room = self.width()
            lines[-1].append(control)
            room -= width + px(_GAP)
        return lines


def _size(control: QWidget) -> QSize:
    return control.sizeHint().expandedTo(control.minimumSize())
