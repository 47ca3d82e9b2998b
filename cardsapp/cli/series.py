"""What the simulations share: reading a count, and playing a series on all cores."""

import signal
import sys
from argparse import ArgumentTypeError
from collections.abc import Callable, Iterable, Iterator
from multiprocessing import get_context
from typing import TypeVar

MOST_IN_A_SERIES = 10_000_000
MOST_JOBS = 256
# Windows waits for at most 63 handles at once, and a pool needs two for itself.
_MOST_WINDOWS_JOBS = 61

_Played = TypeVar("_Played")


def whole_number(text: str, most: int = MOST_IN_A_SERIES) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 20 and 1 <= int(text) <= most):
        raise ArgumentTypeError(f"must be a whole number from 1 to {most:,}")
    return int(text)


def _ignore_interrupts() -> None:
    """Ctrl+C reaches the workers too, but it is the parent that ends them."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def play_all(play: Callable[[int], _Played], count: int, jobs: int, what: str) -> Iterator[_Played]:
    """Yields the results in order, so that the figures do not depend on the number of jobs."""
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_WINDOWS_JOBS)
    if min(jobs, count) == 1:
        yield from _with_progress(map(play, range(count)), count, what)
        return
    with get_context("spawn").Pool(min(jobs, count), _ignore_interrupts) as pool:
        outcomes = pool.imap(play, range(count), chunksize=min(50, 1 + count // (50 * jobs)))
        yield from _with_progress(outcomes, count, what)


def _with_progress(outcomes: Iterable[_Played], count: int, what: str) -> Iterator[_Played]:
    """A terminal gets one line that counts up, a log a line for each tenth."""
    live = sys.stderr is not None and sys.stderr.isatty()
    marks = 100 if live else 10
    for done, outcome in enumerate(outcomes, start=1):
        if sys.stderr is not None and done * marks // count > (done - 1) * marks // count:
            end = "\r" if live and done < count else "\n"
            print(f"{done} of {count} {what}", end=end, file=sys.stderr, flush=True)
        yield outcome
