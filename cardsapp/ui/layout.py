"""Layouts and sizes that follow the theme's scale."""

from typing import TypeVar

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QGridLayout, QLayout, QScrollArea, QWidget

from cardsapp.ui.theme import px, text_px, theme

STRETCH = None

_Part = QWidget | QLayout | None
Item = _Part | tuple[_Part, int]  # with a stretch factor
Margins = float | tuple[float, float, float, float]
_Widget = TypeVar("_Widget", bound=QWidget)


class _Spacing(QObject):
    def __init__(self, layout: QLayout, spacing: float, margins: Margins) -> None:
        super().__init__(layout)
        self._spacing = spacing
        self._margins = margins if isinstance(margins, tuple) else (margins,) * 4
        theme.changed.connect(self._apply)
        self._apply()

    def _apply(self) -> None:
        if isinstance(layout := self.parent(), QLayout):
            layout.setSpacing(px(self._spacing))
            layout.setContentsMargins(*map(px, self._margins))


class _Size(QObject):
    def __init__(self, widget: QWidget, width: float | None, height: float | None, with_text: bool) -> None:
        super().__init__(widget)
        self._width, self._height, self._scaled = width, height, text_px if with_text else px
        theme.changed.connect(self._apply)
        self._apply()

    def _apply(self) -> None:
        if isinstance(widget := self.parent(), QWidget):
            if self._width is not None:
                widget.setFixedWidth(self._scaled(self._width))
            if self._height is not None:
                widget.setFixedHeight(self._scaled(self._height))


def sized(
    widget: _Widget, width: float | None = None, height: float | None = None, *, with_text: bool = False
) -> _Widget:
    """Fixes a side, or both. `with_text` makes it follow the text size too."""
    _Size(widget, width, height, with_text)
    return widget


def add(layout: QBoxLayout, *items: Item) -> None:
    for item in items:
        part, stretch = item if isinstance(item, tuple) else (item, 0)
        if part is STRETCH:
            layout.addStretch(stretch or 1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, stretch)
        else:
            layout.addWidget(part, stretch)


def _box(
    direction: QBoxLayout.Direction, items: tuple[Item, ...], spacing: float, margins: Margins
) -> QBoxLayout:
    layout = QBoxLayout(direction)
    _Spacing(layout, spacing, margins)
    add(layout, *items)
    return layout


def row(*items: Item, spacing: float = 10, margins: Margins = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, items, spacing, margins)


def column(*items: Item, spacing: float = 10, margins: Margins = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, items, spacing, margins)


def grid(*rows: tuple[_Part, ...], spacing: float = 10, margins: Margins = 0) -> QGridLayout:
    layout = QGridLayout()
    _Spacing(layout, spacing, margins)
    for y, parts in enumerate(rows):
        for x, part in enumerate(parts):
            if isinstance(part, QLayout):
                layout.addLayout(part, y, x)
            elif part is not None:
                layout.addWidget(part, y, x)
    return layout


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolling(layout: QLayout) -> QScrollArea:
    """Shows scroll bars only if the content does not fit. The focus scrolls it."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(holder(layout))
    return area


class SideBySide(QWidget):
    """Columns of equal width, which go under each other when the text is large."""

    def __init__(self, *columns: QLayout, spacing: float = 16) -> None:
        super().__init__()
        self._columns = row(*((each, 1) for each in columns), spacing=spacing)
        self.setLayout(self._columns)
        theme.changed.connect(self._arrange)
        self._arrange()

    def _arrange(self) -> None:
        directions = QBoxLayout.Direction
        self._columns.setDirection(
            directions.TopToBottom if theme.text_scale > 1.2 else directions.LeftToRight
        )


def clear(layout: QLayout) -> None:
    """Removes and deletes all that the layout holds."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)
            inner.deleteLater()
