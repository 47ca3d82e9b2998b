"""Text fields that suggest what was typed before."""

from collections.abc import Collection, Iterable, Mapping

from PySide6.QtCore import QEvent, QObject, QStringListModel, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QComboBox, QCompleter

from cardsapp.scorebook.ui.widgets import LONGEST_NAME, NarrowBox
from cardsapp.system.language import translate
from cardsapp.ui.announcements import announce
from cardsapp.ui.theme import theme
from engine.scoring.names import Named, distinct_names, fold, suggestions, tidy

_LISTED, _SUGGESTED = 30, 8
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_PASSING = (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)


class SuggestBox(NarrowBox):
    """Enter, and leaving the field, take the highlighted suggestion.

    `new_label`, such as "New player “{name}”", offers the typed text after the likely suggestions.
    Without one the typed text comes first.
    """

    entered = Signal(str)
    confirmed = Signal(str)
    """After `entered`, if the user is done and the focus is still here."""
    needed = Signal()
    """The field is about to be used: the last moment to `offer` what takes long to find."""

    def __init__(
        self, name: str, hint: str = "", new_label: str = "", max_length: int = LONGEST_NAME
    ) -> None:
        super().__init__(name)
        self.setEditable(True)
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        field = self.lineEdit()
        assert field is not None
        self.field = field
        field.setCompleter(None)  # type: ignore[arg-type]
        field.setPlaceholderText(hint)
        field.setAccessibleName(name)
        field.setMaxLength(max_length)
        self.taken: Collection[str] = ()
        """Known texts that are suggested only when typed in full."""
        self.other_names: Mapping[str, str] = {}
        """Further names that are searched, each with the text that it stands for."""
        self._new_label = new_label
        self._known: list[str] = []
        self._choices: dict[str, str] = {}
        self._labels = QStringListModel(self)
        self._completer = QCompleter(self._labels, self)
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self._completer.setMaxVisibleItems(_SUGGESTED + 1)
        self._completer.setWidget(self)
        self._completer.activated.connect(lambda label: self._confirm(self._choices[label]))
        self._popup: QAbstractItemView | None = None
        field.textEdited.connect(self._suggest)
        field.editingFinished.connect(self._after_screen_keyboard)
        self.textActivated.connect(self._confirm)

    def offer(self, texts: Iterable[str]) -> None:
        """The likeliest first."""
        shown, self._known = self.currentText(), list(texts)
        self.clear()
        self.addItems(self._known[:_LISTED])
        self._show(shown)

    def show_text(self, text: str) -> None:
        self._choices = {}
        if self._popup:
            self._popup.hide()
        self._show(text)

    def commit(self) -> None:
        self._enter(self._highlighted())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _ENTER:
            before = self.currentText()
            super().keyPressEvent(event)
            if self.currentText() != before:
                self._list_choices()
        elif len(self._choices) > 1 and not self._is_suggesting:
            self._list_choices()
        else:
            self._confirm(self._highlighted())

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() not in _PASSING:
            self.needed.emit()
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if event.reason() not in _PASSING:
            self.commit()
        super().focusOutEvent(event)

    def eventFilter(self, popup: QObject, event: QEvent) -> bool:
        """Qt would spend a click beside the suggestions on closing them. Here it also reaches its target."""
        if not (isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonPress):
            return False
        point = event.globalPosition().toPoint()
        if self._popup is None or self._popup.geometry().contains(point):
            return False
        target = self.window().childAt(self.window().mapFromGlobal(point))
        self._popup.hide()
        while target and target.focusPolicy() == Qt.FocusPolicy.NoFocus:
            target = target.parentWidget()
        if target:
            target.setFocus(Qt.FocusReason.MouseFocusReason)
        if isinstance(target, QAbstractButton) and target.isVisible():
            target.click()
        return True

    @property
    def _is_suggesting(self) -> bool:
        return self._popup is not None and self._popup.isVisible()

    def _show(self, text: str) -> None:
        self.setCurrentIndex(-1)
        self.setEditText(text)
        self.field.setCursorPosition(0)

    def _highlighted(self) -> str:
        row = max(0, self._popup.currentIndex().row()) if self._popup else 0
        return list(self._choices.values())[row] if self._choices else self.currentText()

    def _suggest(self) -> None:
        typed = tidy(self.currentText())
        known = (text for text in self._known if text not in self.taken or fold(text) == fold(typed))
        meanings = {text: text for text in known}
        folded = set(map(fold, meanings))
        meanings |= {name: text for name, text in self.other_names.items() if fold(name) not in folded}
        likely, others = suggestions(typed, meanings) if typed else ([], [])
        labels: dict[str, str] = {}
        for name in [*likely, *others]:
            labels.setdefault(text := meanings[name], text if text == name else f"{text} ({name})")
        choices = [(label, text) for text, label in labels.items()][:_SUGGESTED]
        if typed and not (likely and fold(likely[0]) == fold(typed)):
            if self._new_label:
                choices.insert(len(likely), (self._new_label.format(name=typed), typed))
            elif choices:
                choices.insert(0, (typed, typed))
        before, self._choices = next(iter(self._choices), None), dict(choices)
        if choices and choices[0][0] != before and choices[0][1] != typed:
            announce(translate("Scorebook", "Suggestion: {name}").format(name=choices[0][0]))
        self._labels.setStringList(list(self._choices))
        if self._is_suggesting:
            self._list_choices()

    def _list_choices(self) -> None:
        popup = self._styled_popup()
        if self._choices:
            self._completer.complete()
            popup.setCurrentIndex(popup.model().index(0, 0))
        else:
            popup.hide()

    def _styled_popup(self) -> QAbstractItemView:
        """The list of suggestions, styled here because it is a window without a parent."""
        popup = self._popup = self._completer.popup()
        assert popup is not None
        if not popup.isVisible():
            popup.setObjectName("popup")
            popup.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
            popup.installEventFilter(self)
            popup.setStyleSheet(f"{theme.style_sheet()} QAbstractItemView#popup {{ padding: 0; }}")
            popup.ensurePolished()
        return popup

    def _after_screen_keyboard(self) -> None:
        """What a pad has typed is taken at once, unless there is a choice."""
        if self.hasFocus() and len(self._choices) > 1:
            self._list_choices()
        elif self.hasFocus():
            self._confirm(self._highlighted())

    def _enter(self, text: str) -> None:
        self.show_text(text)
        self.entered.emit(text)

    def _confirm(self, text: str) -> None:
        self._enter(text)
        if self.window().focusWidget() is self:
            self.confirmed.emit(text)


class NameBox(SuggestBox):
    named = Signal(Named)

    def __init__(self, name: str, hint: str, new_label: str) -> None:
        super().__init__(name, hint, new_label)
        self.labels: Mapping[Named, str] = {}
        self.entered.connect(self._resolve)

    def offer_names(self, everyone: Iterable[Named]) -> None:
        self.labels = distinct_names(everyone)
        self.offer(self.labels.values())

    def _resolve(self, text: str) -> None:
        known = (named for named, label in self.labels.items() if fold(label) == fold(text))
        self.named.emit(next(known, Named(tidy(text))))
