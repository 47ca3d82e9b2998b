"""What is wrong with a screen, as far as that can be measured."""

from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QComboBox, QFileDialog, QLabel, QScrollArea

from cardsapp.input.focus import area, focusable
from cardsapp.ui.buttons import Button, Chip
from cardsapp.ui.theme import px
from tests.support.game import controls

SMALLEST_TEXT = 12


def describe(widget):
    text = widget.text() if isinstance(widget, QLabel | QAbstractButton) else widget.accessibleName()
    return f"{type(widget).__name__} {text!r} {widget.width()}×{widget.height()}"


def _is_qt_s_own(widget):
    return widget is not None and (isinstance(widget, QFileDialog) or _is_qt_s_own(widget.parentWidget()))


def _is_too_small(widget):
    if isinstance(widget, QLabel):
        if widget.wordWrap():
            return (
                widget.heightForWidth(widget.width()) > widget.height()
                or widget.minimumSizeHint().width() > widget.width()
            )
        wanted = widget.minimumSizeHint()
    elif isinstance(widget, QComboBox):
        return widget.fontMetrics().horizontalAdvance(widget.currentText()) + px(30) > widget.width()
    elif isinstance(widget, Button | Chip) or not type(widget).__module__.startswith("cardsapp"):
        wanted = widget.sizeHint()
    else:
        return False
    return wanted.width() > widget.width() or wanted.height() > widget.height()


def _sticks_out(widget):
    """Out of any of its parents, short of one that scrolls."""
    parent = widget.parentWidget()
    while parent is not None and not isinstance(parent.parentWidget(), QScrollArea | QAbstractItemView):
        if not area(parent).contains(area(widget)):
            return True
        parent = parent.parentWidget()
    return False


def clipped_text(game):
    faults = []
    for widget in controls(game):
        if (
            isinstance(widget, QScrollArea)
            and widget.widgetResizable()
            and widget.horizontalScrollBar().maximum()
        ):
            faults.append(f"{widget.horizontalScrollBar().maximum()} px too wide: {describe(widget)}")
        has_text = isinstance(widget, QComboBox) or (
            isinstance(widget, QLabel | QAbstractButton) and widget.text()
        )
        if not has_text or _is_qt_s_own(widget):
            continue
        if _is_too_small(widget) or _sticks_out(widget):
            faults.append(f"clipped: {describe(widget)}")
        if widget.fontInfo().pixelSize() < SMALLEST_TEXT:
            faults.append(f"tiny text: {describe(widget)}")
    return faults


def nameless_controls(game):
    return [
        describe(widget)
        for widget in focusable(game.dispatcher.scope)
        if not (
            widget.accessibleName()
            or (isinstance(widget, QAbstractButton) and widget.text())
            or _is_qt_s_own(widget)
        )
    ]


def spoken_markup(game):
    """Texts that would reach a screen reader as HTML."""
    widgets = controls(game)
    return [describe(each) for each in widgets if each.toolTip() and not each.accessibleDescription()]
