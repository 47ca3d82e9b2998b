"""Keeps the process from holding on to the memory of pictures that it has let go."""

import ctypes
import sys

_M_MMAP_THRESHOLD = -3
_PICTURE_BYTES = 128 * 1024


def return_freed_pictures() -> None:
    """Otherwise glibc moves ever larger blocks into its heaps, where the holes stay resident."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, _PICTURE_BYTES)
