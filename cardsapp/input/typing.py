"""Which keys belong to a text field rather than to the binding table."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

TextField = QLineEdit | QPlainTextEdit

_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_CURSOR_MOVES = {
    Qt.Key.Key_Up: QTextCursor.MoveOperation.Up,
    Qt.Key.Key_Down: QTextCursor.MoveOperation.Down,
    Qt.Key.Key_Left: QTextCursor.MoveOperation.Left,
    Qt.Key.Key_Right: QTextCursor.MoveOperation.Right,
}


def text_field(widget: QWidget | None) -> TextField | None:
    """Where text typed at this widget goes."""
    if isinstance(widget, QComboBox):
        widget = widget.lineEdit()
    elif isinstance(widget, QAbstractSpinBox):
        widget = widget.findChild(QLineEdit)
    return widget if isinstance(widget, TextField) and not widget.isReadOnly() else None


def is_cell_editor(widget: QWidget) -> bool:
    viewport = widget.parentWidget()
    view = viewport.parentWidget() if viewport else None
    return isinstance(view, QAbstractItemView) and view.state() == QAbstractItemView.State.EditingState


def has_editable_cell(widget: QWidget) -> bool:
    return (
        isinstance(widget, QAbstractItemView)
        and widget.editTriggers() != QAbstractItemView.EditTrigger.NoEditTriggers
        and bool(widget.currentIndex().flags() & Qt.ItemFlag.ItemIsEditable)
    )


def is_typing(widget: QWidget | None, event: QKeyEvent) -> bool:
    """An arrow key moves the cursor until that is at the edge, and then leaves the field."""
    if widget is None:
        return False
    printable = bool(event.text()) and event.text().isprintable()
    if is_cell_editor(widget):
        return True
    if has_editable_cell(widget):
        return printable
    field = text_field(widget)
    if field is None:
        return False
    key = Qt.Key(event.key())
    if key in _CURSOR_MOVES:
        return _can_move_cursor(field, key)
    shortcut = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
    return printable or shortcut or key in (*_ENTER, Qt.Key.Key_Backspace, Qt.Key.Key_Delete)


def _can_move_cursor(field: TextField, key: Qt.Key) -> bool:
    if isinstance(field, QPlainTextEdit):
        return field.textCursor().movePosition(_CURSOR_MOVES[key])
    if key == Qt.Key.Key_Left:
        return field.cursorPosition() > 0
    return key == Qt.Key.Key_Right and field.cursorPosition() < len(field.text())
