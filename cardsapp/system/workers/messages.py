"""What work tells its worker, and how that crosses to another process. No Qt."""

import base64
import pickle
from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import Any, TypeAlias

Report: TypeAlias = Callable[[Any], None]
"""Passes progress on. It ends the work if that has been cancelled."""
Work: TypeAlias = Callable[[Report], object]


class Reply(Enum):
    PROGRESS = auto()
    RESULT = auto()
    ERROR = auto()


def perform(work: Work, send: Callable[[Reply, Any], object]) -> None:
    """Does the work, and sends its progress and then its result or its error."""

    def report(progress: object) -> None:
        send(Reply.PROGRESS, progress)

    try:
        result = work(report)
    except Exception as error:
        send(Reply.ERROR, error)
    else:
        send(Reply.RESULT, result)


def without_progress(work: Callable[[], object], report: Report) -> object:
    return work()


def report_each(steps: Callable[[], Iterable[object]], report: Report) -> None:
    for step in steps():
        report(step)


def pack(value: object) -> bytes:
    return base64.b64encode(pickle.dumps(value)) + b"\n"


def unpack(line: bytes) -> Any:
    return pickle.loads(base64.b64decode(line))
