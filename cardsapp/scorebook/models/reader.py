"""Long readings of the scorebook, on a thread with a connection of its own."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QObject

from cardsapp.scorebook.problems import ScorebookError
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.system.workers.base import ignore
from cardsapp.system.workers.messages import Report
from cardsapp.system.workers.thread import ThreadWorker

QUICK_SECONDS = 0.03
"""An answer that comes this soon is waited for, so that a small scorebook's pages never flicker."""

_Value = TypeVar("_Value")


class BookReader(ThreadWorker[ScorebookError]):
    def __init__(self, parent: QObject, folder: Path) -> None:
        super().__init__(parent, ScorebookError)
        self._folder = folder

    def read(
        self,
        work: Callable[[Scorebook, Report], _Value],
        done: Callable[[_Value], object],
        failed: Callable[[ScorebookError], object],
        progressed: Callable[[Any], object] = ignore,
    ) -> None:
        """Takes the place of any reading under way."""
        folder = self._folder

        def opened(report: Report) -> _Value:
            with closing(Scorebook(folder, keeps_copies=False)) as book:
                return work(book, report)

        self.cancel()
        self.run_reporting(opened, progressed, done, failed)
        self.wait(QUICK_SECONDS)
