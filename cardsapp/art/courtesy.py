"""Keeps drawing in the background from delaying the interface thread.

QPainter holds the GIL, and Python hands it over only every 5 ms. A frame that enters Python fifty times
would wait fifty times. So the background thread lets go of its own accord, and rests during a frame.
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


class _Turn(threading.local):
    ends = float("inf")


_turn = _Turn()
_interface_seen = 0.0


def enter_background() -> None:
    """Makes `give_way` take effect on the calling thread."""
    _turn.ends = 0.0


def note_interface_at_work(seconds: float = 0) -> None:
    """Now, and for so much longer."""
    global _interface_seen
    _interface_seen = max(_interface_seen, time.perf_counter() + seconds)


def give_way() -> None:
    """Called between strokes. Does nothing on the interface thread."""
    if time.perf_counter() <= _turn.ends:
        return
    time.sleep(0)
    # Bounded, so that pictures still arrive when frames follow each other without a gap.
    for _ in range(_MOST_RESTS):
        if time.perf_counter() - _interface_seen > _FRAME_GAP:
            break
        time.sleep(_REST)
    now = time.perf_counter()
    _turn.ends = now + (_IDLE_SLICE if now - _interface_seen > _IDLE_AFTER else _SLICE)
