"""`cards work`: the process in which the game runs a job. It is not for people to run.

The line in is a generator function with its arguments, and each line out a value that it yields.
"""

import os
from argparse import ArgumentParser, Namespace

from cardsapp.system.process_messages import pack, unpack

_STDIN, _STDOUT = 0, 1


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run(arguments: Namespace) -> int:
    with os.fdopen(_STDIN, "rb", closefd=False) as orders, os.fdopen(_STDOUT, "wb", closefd=False) as values:
        order = orders.readline()  # empty if the game ended first
        for value in unpack(order)() if order else ():
            values.write(pack(value))
            values.flush()
    return 0
