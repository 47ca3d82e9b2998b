"""Reads the shape files in `resources/`."""

import tomllib
from functools import cache
from typing import Any

from cardsapp.system.paths import RESOURCES


@cache
def read_shapes(name: str) -> dict[str, Any]:
    return tomllib.loads((RESOURCES / f"{name}.toml").read_text(encoding="utf-8"))
