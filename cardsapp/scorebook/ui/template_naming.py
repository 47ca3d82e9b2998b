"""Asks under which name, and whose, a template is to be public."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit

from cardsapp.art.ornaments import Tone
from cardsapp.scorebook.ui.widgets import captioned
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Button
from cardsapp.ui.dialog import Dialog
from cardsapp.ui.labels import Label, Role
from cardsapp.ui.layout import STRETCH, column, row
from engine.scoring.names import tidy

_LONGEST = 60


class TemplateNaming(Dialog):
    def __init__(self, author: str, share: Callable[[str, str], object]) -> None:
        name_field = _field(translate("Scorebook", "Name of the template"), "")
        author_field = _field(translate("Scorebook", "Your name as its author"), author)
        complaint = Label(role=Role.ERROR, wrap=True, centred=True)

        def accept() -> None:
            name, author = tidy(name_field.text()), tidy(author_field.text())
            if name and author:
                self.finish(lambda: share(name, author))
                return
            no_name = translate("Scorebook", "Give the template a name.")
            complaint.setText(translate("Scorebook", "Give the author a name.") if name else no_name)
            (author_field if name else name_field).setFocus()
            self.arrange()

        confirm = Button(translate("Dialog", "OK"), accept, Tone.GOLD)
        cancel = Button(translate("Dialog", "Cancel"), lambda: self.back())
        note = translate(
            "Scorebook", "Everyone who uses the library sees both. They cannot be changed later."
        )
        content = column(
            captioned(name_field),
            captioned(author_field),
            Label(note, Role.MUTED, wrap=True),
            complaint,
            row(STRETCH, confirm, cancel, STRETCH),
        )
        super().__init__(translate("Scorebook", "Share this template publicly"), content, width=560)
        self.buttons = [confirm, cancel]
        for field in (name_field, author_field):
            field.returnPressed.connect(accept)


def _field(name: str, text: str) -> QLineEdit:
    field = QLineEdit(text)
    field.setMaxLength(_LONGEST)
    field.setAccessibleName(name)
    return field
