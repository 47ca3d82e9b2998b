"""The pictures that wait to be rendered in the background, newest request first."""

import logging
from collections.abc import Iterator
from threading import Lock

from PySide6.QtGui import QImage

from cardsapp.art.picture import Picture

PictureKey = tuple[Picture, str]
"""A picture and the language of its words."""

# More than a screen holds. Older requests have been scrolled away.
_MAX_WAITING = 160

_log = logging.getLogger(__name__)


class RenderQueue:
    """The interface thread adds pictures, while a worker's thread runs `render_all`."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._waiting: dict[PictureKey, None] = {}
        self._taken: set[PictureKey] = set()

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def add(self, key: PictureKey) -> None:
        with self._lock:
            if key in self._taken:
                return
            if key in self._waiting:
                del self._waiting[key]
            else:
                self._make_room(key[0])
            self._waiting[key] = None

    def acknowledge(self, key: PictureKey) -> None:
        """The image has arrived, so the picture may be added again."""
        with self._lock:
            self._taken.discard(key)

    def clear(self) -> None:
        with self._lock:
            self._waiting.clear()
            self._taken.clear()

    def render_all(self) -> Iterator[tuple[PictureKey, QImage]]:
        while key := self._take():
            try:
                image = key[0].render()
            except Exception:
                _log.exception("Could not draw %r", key[0])
                image = key[0].placeholder().render()
            yield key, image

    def _make_room(self, picture: Picture) -> None:
        for stale in [key for key in self._waiting if picture.supersedes(key[0])]:
            del self._waiting[stale]
        if len(self._waiting) >= _MAX_WAITING:
            del self._waiting[next(iter(self._waiting))]

    def _take(self) -> PictureKey | None:
        with self._lock:
            if not self._waiting:
                return None
            key, _ = self._waiting.popitem()
            self._taken.add(key)
            return key
