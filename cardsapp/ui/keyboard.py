"""The on-screen keyboard and number pad, for typing with a gamepad."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QLineEdit

from cardsapp.art.ornaments import Tone
from cardsapp.input.actions import Action, Prompt
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Chip, repeatable
from cardsapp.ui.dialog import Choice, Dialog
from cardsapp.ui.layout import add, column, grid, row

_SHIFTED = dict(zip("1234567890ß,.-/", "!\"#+%&*()=?;:_'", strict=True))
_NUMBERS = ("789+", "456−", "123{point}", "0")


def _letter_rows() -> list[str]:
    """The rows of letters, which each language's catalogue lays out."""
    return translate(
        "Rows of the on-screen keyboard", "1234567890ß qwertyuiopü asdfghjklöä zxcvbnm,.-/"
    ).split()


class ScreenKeyboard(Dialog):
    def __init__(
        self,
        title: str,
        text: str,
        on_text: Callable[[str], object],
        *,
        numeric: bool = False,
        max_length: int = 32767,
    ) -> None:
        self.field = QLineEdit(text)
        self.field.setMaxLength(max_length)
        self.field.setAccessibleName(title)
        if numeric:
            self.field.selectAll()
        self.field.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.field.returnPressed.connect(self._accept)
        self._on_text, self._numeric = on_text, numeric
        lines = _NUMBERS if numeric else _letter_rows()
        rows = [[self._key(each) for each in line.format(point=QLocale().decimalPoint())] for line in lines]
        self.keys = {key.text(): key for keys in rows for key in keys}
        self._shift = Chip(translate("Keyboard", "Shift"), self._relabel, checked=not text and not numeric)
        tools = row(spacing=4)
        if not numeric:
            space = repeatable(Chip(translate("Keyboard", "Space"), partial(self._type, " ")))
            add(tools, (self._shift, 1), (space, 3))
        add(tools, (repeatable(Chip(translate("Keyboard", "Delete"), self.field.backspace)), 1))
        add(tools, (Chip(translate("Keyboard", "Clear"), self.field.clear), 1))
        done = Choice(translate("Keyboard", "Done"), self._deliver, Tone.GOLD)
        super().__init__(
            title,
            column(self.field, grid(*map(tuple, rows), spacing=4), tools, spacing=6),
            [done, Choice(translate("Dialog", "Cancel"))],
            width=300 if numeric else 620,
        )
        self.first_focus = self.keys["5" if numeric else "g"]
        self._relabel()

    def _key(self, character: str) -> Chip:
        return repeatable(Chip(character, partial(self._press, character), size=22))

    def _face(self, character: str) -> str:
        return _SHIFTED.get(character, character.upper()) if self._shift.isChecked() else character

    def _relabel(self) -> None:
        for character, key in self.keys.items():
            key.set_text(self._face(character))

    def _press(self, character: str) -> None:
        self._type(self._face(character).replace("−", "-"))
        self._shift.setChecked(False)
        self._relabel()

    def _type(self, text: str) -> None:
        if text == "+" and self.field.hasSelectedText():
            self.field.end(False)  # a digit replaces the number, but a plus adds to it
        self.field.insert(text)

    def _deliver(self) -> None:
        self._on_text(self.field.text())

    def _accept(self) -> None:
        self.finish(self._deliver)

    def handle_action(self, action: Action) -> bool:
        match action:
            case Action.OPTIONS:
                self.field.backspace()
            case Action.NEXT:
                self._type("+" if self._numeric else " ")
            case Action.PREVIOUS if self._numeric:
                self._type("-")
            case Action.PREVIOUS:
                self._shift.click()
            case Action.PROCEED | Action.PAUSE:
                self._accept()
            case _:
                return False
        return True

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Action.SELECT, translate("Keyboard", "Type")),
            Prompt(Action.OPTIONS, translate("Keyboard", "Delete")),
            Prompt(Action.PREVIOUS, "−" if self._numeric else translate("Keyboard", "Shift")),
            Prompt(Action.NEXT, "+" if self._numeric else translate("Keyboard", "Space")),
            Prompt(Action.PROCEED, translate("Keyboard", "Done")),
            Prompt(Action.BACK, translate("Dialog", "Cancel")),
        ]
