"""What the scorebook's screens and pages share: the open scorebook, and a way to say what went wrong."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLayout, QWidget

from cardsapp.art.icons import Glyph
from cardsapp.art.ornaments import Tone
from cardsapp.input.actions import Action, Prompt
from cardsapp.models.profile import ProfileModel
from cardsapp.scorebook.models.scorebook import ScorebookModel
from cardsapp.scorebook.problems import ScorebookError
from cardsapp.scorebook.ui.recovery import trouble_and_remedies
from cardsapp.scorebook.ui.widgets import icon
from cardsapp.shell.screen import MenuScreen
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Button
from cardsapp.ui.dialog import Choice
from cardsapp.ui.labels import IconLabel, Label, Panel, Role
from cardsapp.ui.layout import STRETCH, add, column, row, sized
from engine.cards.elements import Element
from engine.scoring.names import Named

_AFTER_FIRST_PAINT_MS = 20


def report(shell: Shell, error: ScorebookError) -> None:
    text, remedies = trouble_and_remedies(shell, error)
    okay = Choice(translate("Dialog", "OK"), tone=Tone.PLAIN if remedies else Tone.GOLD)
    shell.dialogs.ask(translate("Scorebook", "Scorebook"), text, [okay, *remedies])


@contextmanager
def reporting(shell: Shell) -> Iterator[None]:
    """Shows a ScorebookError in a dialog. Wrap it round each use of the model."""
    try:
        yield
    except ScorebookError as error:
        report(shell, error)


class BookScreen(MenuScreen):
    """A screen with the scorebook open. If that cannot be opened, the screen shows only why."""

    scenery = Element.WATER

    def __init__(self, shell: Shell, profile: ProfileModel, title: str) -> None:
        super().__init__(shell, title)
        self.scorebook: ScorebookModel | None = None
        owner = Named(profile.current.name, profile.id)
        try:
            self.scorebook = ScorebookModel(profile.folder, shell.settings, owner)
            self.scorebook.failed.connect(lambda error: report(shell, error))
            self.set_body(self.build(self.scorebook))
        except ScorebookError as error:
            self.closing()
            self.set_body(self._trouble(error))

    def build(self, scorebook: ScorebookModel) -> QLayout:
        raise NotImplementedError

    def entered(self) -> None:
        if self.scorebook:
            QTimer.singleShot(_AFTER_FIRST_PAINT_MS, self, self._read_library)

    def _read_library(self) -> None:
        if self.scorebook:
            self.scorebook.read_library()

    def closing(self) -> None:
        if self.scorebook:
            self.scorebook.close()
        self.scorebook = None

    def _trouble(self, error: ScorebookError) -> QLayout:
        text, remedies = trouble_and_remedies(self.shell, error)
        content = column(
            row(IconLabel(icon(Glyph.SCOREBOOK), 64)),
            Label(text, wrap=True, centred=True),
            Label(
                translate("Scorebook", "The rest of the game is not affected."),
                Role.MUTED,
                wrap=True,
                centred=True,
            ),
            spacing=14,
        )
        add(content, row(STRETCH, *(Button(each.label, each.run, each.tone) for each in remedies), STRETCH))
        panel = Panel(content, translate("Scorebook", "The scorebook cannot be opened"), padding=24)
        return column(STRETCH, row(sized(panel, 620, with_text=True)), (STRETCH, 2))


class BookPage(QWidget):
    def __init__(self, shell: Shell, scorebook: ScorebookModel) -> None:
        super().__init__()
        self.shell, self.scorebook = shell, scorebook

    def refresh(self) -> None:
        """Fills the page when it comes into view or the scorebook changes. May raise ScorebookError."""

    def leave(self) -> None:
        """Called when the page goes out of view."""

    def first_control(self) -> QWidget:
        raise NotImplementedError

    def prompts(self) -> list[Prompt]:
        return []

    def act(self, action: Action) -> bool:
        """Gets the actions of its prompts, wherever on the screen the focus is."""
        return False
