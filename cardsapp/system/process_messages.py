"""Values as lines, between the game and the process in which the computer thinks."""

import base64
import pickle
from typing import Any


def pack(value: object) -> bytes:
    return base64.b64encode(pickle.dumps(value)) + b"\n"


def unpack(line: bytes) -> Any:
    return pickle.loads(base64.b64decode(line))
