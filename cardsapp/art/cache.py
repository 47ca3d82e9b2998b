"""The shared cache of rendered pictures. Use it from the interface thread only."""

import atexit
import math
from collections import OrderedDict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QObject, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QImage, QPainter, QPixmap

from cardsapp.art.fonts import load_fonts
from cardsapp.art.picture import Picture
from cardsapp.art.render_queue import PictureKey, RenderQueue
from cardsapp.system.language import current_language
from cardsapp.system.workers.base import ignore
from cardsapp.system.workers.thread import ThreadWorker

BUDGET = 80 * 2**20
_LAST_PICTURE_SECONDS = 30

_SMOOTH = QPainter.RenderHint.SmoothPixmapTransform


class PixmapCache(QObject):
    """Holds at most `budget` bytes, and forgets first what has been unused longest."""

    ready = Signal(object)
    idle = Signal()
    """All pictures have arrived, but for old requests that were dropped: whoever still waits asks again."""

    def __init__(self, budget: int = BUDGET) -> None:
        super().__init__()
        load_fonts()
        self.budget = budget
        self.bytes_used = 0
        self._pixmaps: OrderedDict[PictureKey, QPixmap] = OrderedDict()
        self._latest: dict[Hashable, PictureKey] = {}
        self._awaited: set[Picture] | None = None
        self._queue = RenderQueue()
        self._worker: ThreadWorker[Exception] = ThreadWorker(self, ())
        # The thread would compete with the rest of the frame that asked for the picture.
        self._after_frame = QTimer(self, singleShot=True, interval=0)
        self._after_frame.timeout.connect(self._render_waiting)

    @property
    def busy(self) -> bool:
        """Whether a requested picture has yet to arrive."""
        return self._worker.is_busy or bool(self._queue)

    def peek(self, picture: Picture) -> QPixmap | None:
        key = _key(picture)
        pixmap = self._pixmaps.get(key)
        if pixmap is not None:
            self._pixmaps.move_to_end(key)
        return pixmap

    def get(self, picture: Picture) -> QPixmap:
        """Renders the picture now, if need be. While `noting`, another size of it will do for the moment."""
        pixmap = self.peek(picture)
        if pixmap is None and self._awaited is not None and picture.subject in self._latest:
            pixmap = self.order(picture)
        return self._store(_key(picture), picture.render()) if pixmap is None else pixmap

    @contextmanager
    def noting(self, awaited: set[Picture]) -> Iterator[None]:
        """Adds to `awaited` each picture that is left to the background, to be painted again when `ready`."""
        self._awaited = awaited
        try:
            yield
        finally:
            self._awaited = None

    def request(self, picture: Picture) -> QPixmap:
        """The picture, or else a stand-in of any size until `ready` announces it."""
        pixmap = self.peek(picture)
        if pixmap is not None:
            return pixmap
        placeholder = picture.placeholder()
        if placeholder is picture:
            return self.get(picture)
        return self.order(picture) or self.get(placeholder)

    def order(self, picture: Picture) -> QPixmap | None:
        """Has it drawn in the background. Returns the same subject in another size, if there is one."""
        self._queue.add(_key(picture))
        self._after_frame.start()
        if self._awaited is not None:
            self._awaited.add(picture)
        other_size = self._latest.get(picture.subject)
        return None if other_size is None else self._pixmaps[other_size]

    def close(self) -> None:
        """Stops the background work and frees the pixmaps. The cache can be used again afterwards."""
        self._worker.cancel()
        self._queue.clear()
        # A thread that Python ends inside Qt's code aborts the process.
        self._worker.wait(_LAST_PICTURE_SECONDS)
        self._pixmaps.clear()
        self._latest.clear()
        self.bytes_used = 0

    def _render_waiting(self) -> None:
        if self._queue and not self._worker.is_busy:
            self._worker.run_steps(self._queue.render_all, self._receive, self._note_idle, ignore)

    def _note_idle(self) -> None:
        self._render_waiting()
        if not self.busy:
            self.idle.emit()

    def _receive(self, rendered: tuple[PictureKey, QImage]) -> None:
        key, image = rendered
        self._queue.acknowledge(key)
        picture = key[0]
        # If the language has changed meanwhile, the words may be in either. The repaint asks again.
        if key == _key(picture) and key not in self._pixmaps:
            self._store(key, image)
        self.ready.emit(picture)

    def _store(self, key: PictureKey, image: QImage) -> QPixmap:
        pixmap = QPixmap.fromImage(image, Qt.ImageConversionFlag.NoOpaqueDetection)
        self._pixmaps[key] = pixmap
        self._latest[key[0].subject] = key
        self.bytes_used += _bytes(pixmap.size())
        while self.bytes_used > self.budget and len(self._pixmaps) > 1:
            old_key, old_pixmap = self._pixmaps.popitem(last=False)
            self.bytes_used -= _bytes(old_pixmap.size())
            if self._latest.get(old_key[0].subject) == old_key:
                del self._latest[old_key[0].subject]
        return pixmap


def _key(picture: Picture) -> PictureKey:
    return picture, current_language() if picture.has_words else ""


def _bytes(size: QSize) -> int:
    return size.width() * size.height() * 4


@cache
def pixmaps() -> PixmapCache:
    # Past 4K a backdrop alone would push out the cards in front of it, again and again.
    screens = (screen.size() * screen.devicePixelRatio() for screen in QGuiApplication.screens())
    shared = PixmapCache(max([BUDGET, *(2 * _bytes(size) for size in screens)]))
    atexit.register(shared.close)
    return shared


def device_width(painter: QPainter, length: float) -> int:
    """How many pixels of the screen a length covers under the painter's transform."""
    transform = painter.deviceTransform()
    return max(1, round(length * math.hypot(transform.m11(), transform.m12())))


def paint_picture(painter: QPainter, picture: Picture, rect: QRectF, *, blocking: bool = True) -> None:
    pixmap = pixmaps().get(picture) if blocking else pixmaps().request(picture)
    transform = painter.deviceTransform()
    covered = transform.mapRect(rect)
    misfit = max(abs(covered.width() - pixmap.width()), abs(covered.height() - pixmap.height()))
    painter.save()
    if misfit < 1.5 and not transform.isRotating() and min(transform.m11(), transform.m22()) > 0:
        # Pixel for pixel, which is both sharper and several times faster than scaling by a hair.
        painter.setWorldTransform(transform.inverted()[0], combine=True)
        painter.drawPixmap(round(covered.left()), round(covered.top()), pixmap)
    else:
        painter.setRenderHint(_SMOOTH)
        painter.drawPixmap(rect, pixmap, QRectF(pixmap.rect()))
    painter.restore()
