"""The thread that renders pictures in the background, newest request first."""

import logging
import threading
from collections.abc import Callable

from PySide6.QtGui import QImage

from cardsapp.art.picture import Picture
from cardsapp.art.thread_yield import mark_background_thread

Job = tuple[Picture, str]
"""A picture and the language of its words."""

# More than a screen holds. Older requests have been scrolled away.
_MAX_WAITING = 160

_log = logging.getLogger(__name__)


class RenderWorker:
    """Its thread runs only while there is work. `deliver` is called on that thread."""

    def __init__(self, deliver: Callable[[Job, QImage], None]) -> None:
        self._deliver = deliver
        self._lock = threading.Lock()
        self._waiting: dict[Job, None] = {}
        self._taken: set[Job] = set()
        self._thread: threading.Thread | None = None

    @property
    def busy(self) -> bool:
        return bool(self._thread or self._taken or self._waiting)

    def submit(self, job: Job) -> None:
        with self._lock:
            if job in self._taken:
                return
            if job in self._waiting:
                del self._waiting[job]
            else:
                self._make_room(job[0])
            self._waiting[job] = None

    def start(self) -> None:
        with self._lock:
            if self._thread is None and self._waiting:
                self._thread = threading.Thread(target=self._run, name="art", daemon=True)
                self._thread.start()

    def acknowledge(self, job: Job) -> None:
        """The delivery has arrived, so the job may be submitted again."""
        with self._lock:
            self._taken.discard(job)

    def stop(self) -> None:
        """Drops the waiting jobs, and waits for the current one to end."""
        with self._lock:
            self._waiting.clear()
            thread = self._thread
        if thread is not None:
            thread.join()

    def _make_room(self, picture: Picture) -> None:
        for stale in [job for job in self._waiting if picture.supersedes(job[0])]:
            del self._waiting[stale]
        if len(self._waiting) >= _MAX_WAITING:
            del self._waiting[next(iter(self._waiting))]

    def _take(self) -> Job | None:
        with self._lock:
            if not self._waiting:
                self._thread = None
                return None
            job, _ = self._waiting.popitem()
            self._taken.add(job)
            return job

    def _run(self) -> None:
        mark_background_thread()
        while job := self._take():
            try:
                image = job[0].render()
            except Exception:
                _log.exception("Could not draw %r", job[0])
                image = job[0].placeholder().render()
            self._deliver(job, image)
