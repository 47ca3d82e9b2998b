"""`cards work`: the process of a `ProcessWorker`. It is not for people to run.

Each line in is a piece of work, and each line out a reply. It ends with its input, and so with the game.
"""

import os
import traceback
from argparse import ArgumentParser, Namespace
from typing import Any

from cardsapp.system.workers.messages import Reply, pack, perform, unpack

_STDIN, _STDOUT = 0, 1


def add_arguments(parser: ArgumentParser) -> None:
    """The command takes no arguments."""


def run(arguments: Namespace) -> int:
    # By number, because a Windows program without a console may have no `sys.stdin`.
    with os.fdopen(_STDIN, "rb", closefd=False) as orders, os.fdopen(_STDOUT, "wb", closefd=False) as replies:

        def send(reply: Reply, value: Any) -> None:
            if reply is Reply.ERROR:  # pickling drops the traceback
                value.add_note("".join(traceback.format_tb(value.__traceback__)))
            replies.write(pack((reply, value)))
            replies.flush()

        for line in orders:
            perform(unpack(line), send)
    return 0
