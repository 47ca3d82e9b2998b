"""The template's settings. What does not fit together is greyed out, with the reason beneath."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

from attrs import evolve
from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QLayout, QLineEdit, QSizePolicy, QWidget

from cardsapp.art.icons import Glyph
from cardsapp.input.focus import give_focus, scroll_into_view
from cardsapp.scorebook import texts
from cardsapp.scorebook.ui.widgets import LONGEST_NAME, icon
from cardsapp.scorebook.ui.wrapping_row import WrappingRow
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Chip, repeatable
from cardsapp.ui.labels import Label, Role
from cardsapp.ui.layout import add, clear, column, grid, holder, row
from engine.scoring.editing import unused_name
from engine.scoring.names import tidy
from engine.scoring.template import (
    Attribute,
    Conflict,
    Participants,
    Rules,
    Scoring,
    WinBy,
    multiple_winners_conflict,
    parse_list,
    participants_conflict,
    win_by_conflict,
)

_Item = TypeVar("_Item")
_LONGEST_OPTIONS = 2000


def _replaced(items: tuple[_Item, ...], index: int, *new: _Item) -> tuple[_Item, ...]:
    return (*items[:index], *new, *items[index + 1 :])


def _line(name: str, text: str, on_edit: Callable[[str], object], longest: int = LONGEST_NAME) -> QLineEdit:
    field = QLineEdit(text)
    field.setAccessibleName(name)
    field.setPlaceholderText(name)
    field.setMaxLength(longest)
    field.setCursorPosition(0)
    field.textEdited.connect(on_edit)
    return field


def _tick(text: str, on_click: Callable[[bool], object], checked: bool = False) -> QCheckBox:
    box = QCheckBox(text)
    box.setChecked(checked)
    box.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    box.clicked.connect(lambda: on_click(box.isChecked()))
    return box


def _say(label: Label, conflicts: Iterable[Conflict | None]) -> None:
    label.setText(" ".join(dict.fromkeys(texts.conflict_text(each) for each in conflicts if each)))
    label.setVisible(bool(label.text()))


class _Options(QWidget):
    """One setting with a few values."""

    def __init__(
        self,
        title: str,
        values: Iterable[_Item],
        name: Callable[[_Item], str],
        choose: Callable[[_Item], None],
    ) -> None:
        super().__init__()
        self._chips: dict[object, Chip] = {
            value: Chip(name(value), partial(choose, value), checked=False, size=15) for value in values
        }
        self._reason = Label(role=Role.SMALL, wrap=True)
        self.setLayout(
            column(Label(title, Role.STRONG), WrappingRow(*self._chips.values()), self._reason, spacing=3)
        )

    def show_value(self, chosen: object, conflict: Callable[[Any], Conflict | None]) -> None:
        conflicts = {value: None if value is chosen else conflict(value) for value in self._chips}
        for value, chip in self._chips.items():
            reason = conflicts[value]
            chip.setChecked(value is chosen)
            chip.set_refusal(texts.conflict_text(reason) if reason else None)
        _say(self._reason, conflicts.values())


class RulesForm(QWidget):
    wanted = Signal(Rules)
    """The form shows the new rules only once it is given them."""
    row_removed = Signal(int)
    rows_named = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._rules = Rules()
        self._typing = False
        self._scoring = _Options(
            translate("Scorebook", "Scoring"),
            Scoring,
            texts.scoring_name,
            lambda value: self._want(scoring=value),
        )
        self._win_by = _Options(
            translate("Scorebook", "Who wins"),
            WinBy,
            texts.win_by_name,
            lambda value: self._want(win_by=value),
        )
        self._participants = _Options(
            translate("Scorebook", "Participants"),
            Participants,
            texts.participants_name,
            lambda value: self._want(participants=value),
        )
        self._ties = _tick(translate("Scorebook", "Ties possible"), lambda on: self._want(ties_possible=on))
        self._multiple = _tick(
            translate("Scorebook", "Multiple winners"), lambda on: self._want(multiple_winners=on)
        )
        self._multiple_reason = Label(role=Role.SMALL, wrap=True)
        self._rows, self._attributes = grid(spacing=4), column(spacing=8)
        self._row_fields: list[QLineEdit] = []
        new_row = repeatable(
            Chip(translate("Scorebook", "Add row"), self._add_row, icon=icon(Glyph.PLUS), size=15)
        )
        self._sheet = holder(
            column(Label(translate("Scorebook", "Rows"), Role.STRONG), self._rows, new_row, spacing=4)
        )
        new_attribute = repeatable(
            Chip(translate("Scorebook", "Add attribute"), self._add_attribute, icon=icon(Glyph.PLUS), size=15)
        )
        ticks = column(self._ties, self._multiple, self._multiple_reason, spacing=0)
        attributes = column(
            Label(translate("Scorebook", "Attributes"), Role.STRONG),
            self._attributes,
            new_attribute,
            spacing=4,
        )
        self.setLayout(
            column(self._scoring, self._sheet, self._win_by, self._participants, ticks, attributes, spacing=8)
        )
        self.show_rules(self._rules)

    def show_rules(self, rules: Rules) -> None:
        before, self._rules = self._rules, rules
        self._scoring.show_value(
            rules.scoring, lambda value: participants_conflict(value, rules.participants)
        )
        winner = None if rules.scoring is Scoring.PLACEMENT else rules.decided_by
        self._win_by.show_value(winner, lambda _: win_by_conflict(rules))
        self._participants.show_value(rules.participants, partial(participants_conflict, rules.scoring))
        self._ties.setChecked(rules.ties_possible)
        self._multiple.setChecked(rules.in_effect().multiple_winners)
        self._multiple.setEnabled(multiple_winners_conflict(rules) is None)
        _say(self._multiple_reason, [multiple_winners_conflict(rules)])
        self._sheet.setVisible(rules.scoring is Scoring.SHEET)
        if not self._typing and rules.rows != before.rows:
            self._list_rows()
        if not self._typing and any(
            getattr(rules, n) != getattr(before, n) for n in ("attributes", "team", "has_teams")
        ):
            self._list_attributes()

    def _want(self, **changes: Any) -> None:
        self.wanted.emit(evolve(self._rules, **changes))
        self.show_rules(self._rules)

    def _type(self, **changes: Any) -> None:
        """The field that is being typed into must not be built anew."""
        self._typing = True
        self._want(**changes)
        self._typing = False

    def _list_rows(self) -> None:
        clear(self._rows)
        self._row_fields = []
        for label in self._rules.rows:
            self._append_row_field(label)

    def _append_row_field(self, label: str) -> None:
        """Adds a row's field. They stand in two columns, so that a long sheet can be seen whole."""
        index = len(self._row_fields)
        name = translate("Scorebook", "Row {number}").format(number=index + 1)
        field = _line(name, label, partial(self._rename_row, index))
        field.returnPressed.connect(partial(self._after_row, index))
        field.editingFinished.connect(partial(field.setCursorPosition, 0))
        self._row_fields.append(field)
        remover = self._remover(name, partial(self._remove_row, index))
        self._rows.addLayout(row((field, 1), remover, spacing=2), *divmod(index, 2))
        self._rows.setColumnStretch(index % 2, 1)

    def _rename_row(self, index: int, text: str) -> None:
        self._type(rows=_replaced(self._rules.rows, index, tidy(text)))

    def _remove_row(self, index: int) -> None:
        if index < len(self._rules.rows):
            self.row_removed.emit(index)
        else:
            self._list_rows()

    def _after_row(self, index: int) -> None:
        """Moves on from a row's field.

        After the last row comes an empty field, which is a row only once it has a name.
        """
        if index + 1 < len(self._row_fields):
            give_focus(self._row_fields[index + 1])
        elif tidy(self._row_fields[index].text()):
            self._append_row_field("")
            self._focus_last_row()
        else:
            self.rows_named.emit()
            self._remove_row(index)

    def _add_row(self) -> None:
        self._want(rows=(*self._rules.rows, ""))
        self._focus_last_row()

    def _focus_last_row(self) -> None:
        field = self._row_fields[-1]
        field.show()
        give_focus(field)
        QTimer.singleShot(0, field, partial(scroll_into_view, field))  # once the layout has placed it

    def _list_attributes(self) -> None:
        clear(self._attributes)
        if self._rules.has_teams:
            title = Label(translate("Scorebook", "Team"))
            add(self._attributes, column(title, self._option_fields(self._rules.team, None), spacing=2))
        for index, attribute in enumerate(self._rules.attributes):
            name = _line(
                translate("Scorebook", "Attribute name"),
                attribute.name,
                partial(self._rename_attribute, index),
            )
            remover = self._remover(attribute.name, partial(self._remove_attribute, index))
            add(
                self._attributes,
                column(row((name, 1), remover, spacing=4), self._option_fields(attribute, index), spacing=3),
            )

    def _option_fields(self, attribute: Attribute, index: int | None) -> QLayout:
        """The fields for an attribute's options, or without an index for the team's."""
        options = _line(
            translate("Scorebook", "Options, separated by commas"),
            ", ".join(attribute.options),
            lambda text: self._change_attribute(index, options=parse_list(text)),
            _LONGEST_OPTIONS,
        )
        other = _tick(
            translate("Scorebook", "Allow other text"),
            lambda on: self._change_attribute(index, allow_other=on),
            attribute.allow_other,
        )
        return column(options, other, spacing=0)

    def _change_attribute(self, index: int | None, **changes: Any) -> None:
        attributes = self._rules.attributes
        if index is None:
            self._type(team=evolve(self._rules.team, **changes))
        else:
            self._type(attributes=_replaced(attributes, index, evolve(attributes[index], **changes)))

    def _rename_attribute(self, index: int, text: str) -> None:
        self._change_attribute(
            index, name=self._free_name(tidy(text), _replaced(self._rules.attributes, index))
        )

    def _remove_attribute(self, index: int) -> None:
        self._want(attributes=_replaced(self._rules.attributes, index))

    def _add_attribute(self) -> None:
        attributes = self._rules.attributes
        self._want(attributes=(*attributes, Attribute(self._free_name("", attributes))))

    def _free_name(self, wanted: str, others: tuple[Attribute, ...]) -> str:
        return unused_name(wanted or translate("Scorebook", "Attribute"), [other.name for other in others])

    def _remover(self, name: str, remove: Callable[[], None]) -> Chip:
        text = translate("Scorebook", "Remove {name}").format(name=name)
        return Chip(text, remove, icon=icon(Glyph.TRASH), icon_only=True)
