"""`cards think`: the process in which the game's computer opponent thinks. It is not for people to run.

Each line in is a question, and each line out its answer. It ends with its input, and so with the game.
"""

import os
from argparse import ArgumentParser, Namespace

from cardsapp.system.process_messages import pack, unpack
from engine.ai.player import decide

_STDIN, _STDOUT = 0, 1


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run(arguments: Namespace) -> int:
    # By number, because a Windows program without a console may have no `sys.stdin`.
    with (
        os.fdopen(_STDIN, "rb", closefd=False) as questions,
        os.fdopen(_STDOUT, "wb", closefd=False) as answers,
    ):
        for line in questions:
            answers.write(pack(decide(*unpack(line))))
            answers.flush()
    return 0
