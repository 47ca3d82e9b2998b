"""When and where memory is freed."""

import ctypes
import gc
import sys

from PySide6.QtCore import QObject, QTimer

_M_MMAP_THRESHOLD = -3
_PICTURE_BYTES = 128 * 1024
_COLLECT_MS = 500


def return_freed_pictures() -> None:
    """Has glibc return large blocks to the system. It would keep them in its heaps, with the holes."""
    _call_glibc("mallopt", _M_MMAP_THRESHOLD, _PICTURE_BYTES)


def collect_garbage_in_event_loop(owner: QObject) -> None:
    """Collects garbage on the interface thread alone, as a widget destroyed on another can deadlock Qt."""
    gc.disable()
    timer = QTimer(owner)
    timer.timeout.connect(_collect_what_is_due)
    timer.start(_COLLECT_MS)


def free_memory_soon() -> None:
    """Frees a closed board's pictures, which would wait many duels for the next full collection."""
    QTimer.singleShot(_COLLECT_MS, _collect_all)


def _collect_all() -> None:
    gc.collect()
    _call_glibc("malloc_trim", 0)  # small pictures leave holes in the heap


def _collect_what_is_due() -> None:
    due = [count > threshold for count, threshold in zip(gc.get_count(), gc.get_threshold(), strict=True)]
    if due[0]:
        gc.collect(max(generation for generation, is_due in enumerate(due) if is_due))


def _call_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
