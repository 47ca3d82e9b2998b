"""What the pages of the expedition's screen have in common."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from cardsapp.audio.sounds import Sound
from cardsapp.input.actions import Action, Prompt
from cardsapp.models.profile import ProfileModel
from cardsapp.shell.shell import Shell
from cardsapp.widgets.card_browser.changes import attempt
from engine.modes.expedition.encounter import current_run, with_run
from engine.modes.expedition.run import Run
from engine.progress.campaign import Chapter


class RunPage(QWidget):
    """Shows one state of the run. When the run changes, the screen builds the next page."""

    first_focus: QWidget
    scenery: Chapter
    told: Sequence[str] = ()  # what a screen reader hears as the page appears
    veil = 0.45
    may_overflow = False  # whether the screen scrolls it, for its text has no scroll area of its own

    def __init__(self, shell: Shell, profile: ProfileModel) -> None:
        super().__init__()
        self.shell, self.profile = shell, profile

    def hasHeightForWidth(self) -> bool:
        return self.may_overflow

    def make(self, move: Callable[[Run], Run], sound: Sound | None = None) -> bool:
        return attempt(self.shell, self.profile, lambda each: with_run(each, move(current_run(each))), sound)

    def prompts(self) -> list[Prompt]:
        return []

    def handle_action(self, action: Action) -> bool:
        return False
