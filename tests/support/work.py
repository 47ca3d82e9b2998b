"""Work for the workers' tests. It needs no Qt, so that a process can do it too."""

import time


def count_and_fail():
    yield 1
    yield 2
    raise LookupError("no third")


def halve(number, report):
    report("halfway")
    return number / 2


def count_for_ever(farewell):
    try:
        while True:
            yield "still here"
            time.sleep(0.001)
    finally:
        farewell.touch()
