"""Changing text fields, drop-downs, dates and table cells without a keyboard."""

from functools import partial

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit, QWidget
from shiboken6 import isValid

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.input.focus import area
from cardsapp.input.typing import TextField, has_editable_cell, text_field
from cardsapp.system.language import translate
from cardsapp.ui.dialog import Choice
from cardsapp.ui.dialogs import Dialogs
from cardsapp.ui.keyboard import ScreenKeyboard

# Tables keep Qt's input method hints for themselves, so a property says that a widget takes numbers.
_NUMERIC = "numeric"


def use_number_pad(widget: QWidget) -> None:
    widget.setProperty(_NUMERIC, True)


def offer_entries(dialogs: Dialogs, box: QComboBox) -> None:
    def choose(index: int) -> None:
        box.setCurrentIndex(index)
        box.activated.emit(index)
        box.textActivated.emit(box.itemText(index))

    tick = as_icon(draw_glyph, Glyph.CHECK)
    indices = [i for i in range(box.count()) if box.model().index(i, 0).flags() & Qt.ItemFlag.ItemIsEnabled]
    choices = [
        Choice(box.itemText(i), partial(choose, i), icon=tick if i == box.currentIndex() else box.itemIcon(i))
        for i in indices
    ]
    if field := text_field(box):
        typing = partial(_type_into, dialogs, box, field)
        if not choices:
            typing()
            return
        choices.insert(
            0, Choice(translate("Keyboard", "Type …"), typing, icon=as_icon(draw_glyph, Glyph.PENCIL))
        )
    menu = dialogs.menu("", choices, area(box).bottomLeft())
    if box.currentIndex() in indices and not field:
        menu.focus(menu.buttons[indices.index(box.currentIndex())])


def offer_keyboard(dialogs: Dialogs, widget: QWidget) -> bool:
    """Opens the on-screen keyboard for the widget. Returns False if it takes no text."""
    if isinstance(widget, QAbstractItemView) and has_editable_cell(widget):
        _type_into_cell(dialogs, widget, widget.currentIndex())
    elif field := text_field(widget):
        _type_into(dialogs, widget, field)
    else:
        return False
    return True


def _type_into(dialogs: Dialogs, widget: QWidget, field: TextField) -> None:
    def enter(text: str) -> None:
        if not isValid(field):
            return
        # As if it were typed, so that validators and the signals for edits work.
        field.selectAll()
        if isinstance(field, QLineEdit):
            field.insert(text)
            field.editingFinished.emit()
        else:
            field.insertPlainText(text)
        if isinstance(widget, QAbstractSpinBox):
            widget.interpretText()

    text, longest = (
        (field.text(), field.maxLength()) if isinstance(field, QLineEdit) else (field.toPlainText(), 32767)
    )
    numeric = bool(widget.property(_NUMERIC))
    dialogs.show(ScreenKeyboard(widget.accessibleName(), text, enter, numeric=numeric, max_length=longest))


def _type_into_cell(dialogs: Dialogs, view: QAbstractItemView, index: QModelIndex) -> None:
    cell, model = QPersistentModelIndex(index), view.model()
    headers = (
        model.headerData(index.column(), Qt.Orientation.Horizontal),
        model.headerData(index.row(), Qt.Orientation.Vertical),
    )
    title = " · ".join(header for header in headers if isinstance(header, str) and header)
    text = index.data(Qt.ItemDataRole.EditRole)
    dialogs.show(
        ScreenKeyboard(
            title or view.accessibleName(),
            "" if text is None else str(text),
            lambda typed: cell.isValid() and model.setData(model.index(cell.row(), cell.column()), typed),
            numeric=bool(view.property(_NUMERIC)),
        )
    )
