"""What can be done with a scorebook that is damaged, empty or missing."""

from pathlib import Path

from cardsapp.scorebook.recovery_summary import Recovery
from cardsapp.scorebook.store.copies import Copies
from cardsapp.scorebook.store.recovery import recover


class LostScorebook:
    def __init__(self, file: Path) -> None:
        self._folder = file.parent
        self.copy = Copies(self._folder).newest_good()

    def restore(self) -> Recovery:
        return recover(self._folder, self.copy)

    def start_anew(self) -> Recovery:
        return recover(self._folder, None)
