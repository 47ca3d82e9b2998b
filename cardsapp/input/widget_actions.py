"""What actions do to Qt's standard widgets, so that no screen needs to know about keys or buttons."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QHeaderView,
    QListView,
    QTabBar,
    QWidget,
)

from cardsapp.input.actions import DIRECTIONS, Action
from cardsapp.input.focus import scroll_into_view

_KEYS = {
    Action.UP: Qt.Key.Key_Up,
    Action.DOWN: Qt.Key.Key_Down,
    Action.LEFT: Qt.Key.Key_Left,
    Action.RIGHT: Qt.Key.Key_Right,
    Action.SELECT: Qt.Key.Key_Return,
    Action.BACK: Qt.Key.Key_Escape,
}
_SIDEWAYS = {Action.LEFT: -1, Action.RIGHT: 1}
_VERTICAL = {Action.UP: -1, Action.DOWN: 1}


def _key_event(action: Action) -> QKeyEvent:
    return QKeyEvent(QEvent.Type.KeyPress, _KEYS[action], Qt.KeyboardModifier.NoModifier)


def send_as_key(widget: QWidget, action: Action) -> None:
    """Sends the action as a key, to Qt's own pop-ups and cell editors, which understand only keys."""
    if action in _KEYS:
        QApplication.sendEvent(widget, _key_event(action))


def operate(widget: QWidget, action: Action) -> bool:
    """Returns whether the widget used the action. At its edge it does not, and the focus moves on."""
    match widget:
        case QAbstractButton() if action is Action.SELECT:
            widget.click()
            return True
        case QAbstractItemView() if not isinstance(widget, QHeaderView):
            return _operate_view(widget, action)
        case QAbstractSlider() if action in _SIDEWAYS:
            widget.setValue(widget.value() + _SIDEWAYS[action] * widget.singleStep())
            return True
        case QAbstractSpinBox() if action in _SIDEWAYS:
            widget.stepBy(_SIDEWAYS[action])
            return True
        case QTabBar() if action in _SIDEWAYS:
            before = widget.currentIndex()
            widget.keyPressEvent(_key_event(action))
            return widget.currentIndex() != before
        case QAbstractScrollArea() if action in _VERTICAL:
            return scroll(widget, action)
    return False


def scroll(area: QAbstractScrollArea, action: Action) -> bool:
    bar = area.verticalScrollBar()
    before = bar.value()
    bar.setValue(before + _VERTICAL.get(action, 0) * bar.pageStep() // 4)
    return bar.value() != before


def _operate_view(view: QAbstractItemView, action: Action) -> bool:
    before = view.currentIndex()
    if action is Action.SELECT and before.isValid():
        if (
            before.flags() & Qt.ItemFlag.ItemIsUserCheckable
            and before.data(Qt.ItemDataRole.CheckStateRole) is not None
        ):
            checked = Qt.CheckState(before.data(Qt.ItemDataRole.CheckStateRole)) == Qt.CheckState.Checked
            state = Qt.CheckState.Unchecked if checked else Qt.CheckState.Checked
            return view.model().setData(before, state.value, Qt.ItemDataRole.CheckStateRole)
        view.activated.emit(before)
        return True
    if action not in DIRECTIONS or _leaves_sideways(view, action):
        return False
    view.keyPressEvent(_key_event(action))
    scroll_into_view(view)
    return view.currentIndex() != before


def _leaves_sideways(view: QAbstractItemView, action: Action) -> bool:
    """A view of whole rows has nothing to its left or right."""
    by_rows = view.selectionBehavior() == QAbstractItemView.SelectionBehavior.SelectRows
    return action in _SIDEWAYS and by_rows and not isinstance(view, QListView)
