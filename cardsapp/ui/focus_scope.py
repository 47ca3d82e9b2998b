"""What screens and dialogs have in common: only the topmost of them takes actions."""

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from cardsapp.input.actions import Action, Prompt
from cardsapp.input.focus import area, can_focus, focusable, give_focus, nearest
from cardsapp.system.language import translate
from cardsapp.ui.accessible_parts import PartRole, set_accessible_role


class FocusScope(QWidget):
    prompts_changed = Signal()

    # Elsewhere the controls for drawing, discarding and ending the turn mean previous, next and proceed.
    is_duel = False
    # Such a scope ignores, for a moment, the presses that would dismiss it.
    appears_unasked = False

    def __init__(self) -> None:
        super().__init__()
        set_accessible_role(self, PartRole.Pane)
        self.first_focus: QWidget | None = None
        self.is_introduced = False
        self._last_focus: QWidget | None = None
        self._last_place: QPoint | None = None
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def handle_action(self, action: Action) -> bool:
        """Gets what the focused control did not use. True if that is the end of it."""
        return False

    def back(self) -> None:
        """The way out."""
        raise NotImplementedError

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Action.SELECT, translate("Prompt", "Select")),
            Prompt(Action.BACK, translate("Prompt", "Back")),
        ]

    def introduction(self) -> list[str]:
        """What a screen reader says as the scope first appears, beside its name and the focused control."""
        return []

    def toast_place(self) -> QPoint | None:
        """Where a toast's centre should be, if not at the top."""
        return None

    def keep_focus(self) -> QWidget:
        """The focused control. If there is none, the last one gets the focus again, or else its neighbour."""
        current = self.window().focusWidget()
        if current is None or not self._holds(current):
            current = self._successor()
            give_focus(current)
        self._last_focus, self._last_place = current, area(current).center()
        return current

    def focus(self, widget: QWidget) -> None:
        """Gives it the focus: now if the scope is on top, else when it next is."""
        self._last_focus = widget
        if (current := self.window().focusWidget()) and self.isAncestorOf(current):
            give_focus(widget)

    def focus_number(self) -> int:
        """Which control has the focus, in a form that outlasts building the scope again."""
        widgets = focusable(self)
        return widgets.index(self._last_focus) if self._last_focus in widgets else -1

    def focus_by_number(self, number: int) -> None:
        widgets = focusable(self)
        if 0 <= number < len(widgets):
            self.focus(widgets[number])

    def note_focus(self, widget: QWidget | None) -> None:
        if widget is not None and self._holds(widget):
            self._last_focus = widget

    def _holds(self, widget: QWidget) -> bool:
        return (
            widget is not self
            and self.isAncestorOf(widget)
            and widget.isVisibleTo(self)
            and widget.isEnabled()
        )

    def _successor(self) -> QWidget:
        last = self._last_focus
        if last is not None and isValid(last) and self._holds(last):
            return last
        if self._last_place is not None and last is not self:
            return nearest(self, self._last_place)
        first = self.first_focus
        return (
            first if first is not None and isValid(first) and can_focus(first, self) else self.default_focus()
        )

    def default_focus(self) -> QWidget:
        return focusable(self)[0]

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab stays inside the scope."""
        widget: QWidget | None = self.window().focusWidget() or self
        start = widget
        while widget is not None:
            widget = widget.nextInFocusChain() if forward else widget.previousInFocusChain()
            if widget is None or widget is start:
                break
            if self.isAncestorOf(widget) and can_focus(widget, self):
                give_focus(widget, Qt.FocusReason.TabFocusReason)
                break
        return True
