"""Keeps drawing in the background from delaying the interface thread.

QPainter holds the GIL, and Python hands it over only every 5 ms. A frame that enters Python fifty times
would wait fifty times. So the background thread releases the GIL between strokes, and sleeps in a frame.
"""

import threading
import time

# In seconds.
_SLICE = 0.0005
_IDLE_SLICE = 0.003
_IDLE_AFTER = 0.05
_FRAME_GAP = 0.001
_REST = 0.002

_MOST_RESTS = 4


class _TimeSlice(threading.local):
    ends = float("inf")


_time_slice = _TimeSlice()
_interface_seen = 0.0


def mark_background_thread() -> None:
    """Makes `yield_to_interface` take effect on the calling thread."""
    _time_slice.ends = 0.0


def note_interface_at_work(seconds: float = 0) -> None:
    """Makes the background thread hold back now, and for `seconds` more."""
    global _interface_seen
    _interface_seen = max(_interface_seen, time.perf_counter() + seconds)


def yield_to_interface() -> None:
    """Called between strokes. Does nothing on the interface thread."""
    if time.perf_counter() <= _time_slice.ends:
        return
    time.sleep(0)
    # Bounded, so that pictures still arrive when frames follow each other without a gap.
    for _ in range(_MOST_RESTS):
        if time.perf_counter() - _interface_seen > _FRAME_GAP:
            break
        time.sleep(_REST)
    now = time.perf_counter()
    _time_slice.ends = now + (_IDLE_SLICE if now - _interface_seen > _IDLE_AFTER else _SLICE)
