"""Keeps drawing in the background from delaying the interface thread.

QPainter holds the GIL, and Python hands it over only every 5 ms. A frame that enters Python fifty times
would wait fifty times. So the background thread lets go of its own accord, and rests during a frame.
"""

import threading
import time

_SLICE = 0.0004
_REST = 0.003
_FRAME_GAP = 0.002


class _Turn(threading.local):
    ends = float("inf")


_turn = _Turn()
_interface_seen = 0.0


def enter_background() -> None:
    """Makes `give_way` take effect on the calling thread."""
    _turn.ends = 0.0


def note_interface_at_work() -> None:
    global _interface_seen
    _interface_seen = time.perf_counter()


def give_way() -> None:
    """Called between strokes. Does nothing on the interface thread."""
    now = time.perf_counter()
    if now > _turn.ends:
        time.sleep(_REST if now - _interface_seen < _FRAME_GAP else 0)
        _turn.ends = time.perf_counter() + _SLICE
