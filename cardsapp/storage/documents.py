"""The JSON reader and the version check that all stored formats share."""

import gc
import json
import re
from pathlib import Path
from typing import Any

from cardsapp.storage.decoding import ReadProblem, UnreadableError, decode, read_bytes

MAX_DEPTH = 32
MAX_CONTAINERS = 2_500_000
MAX_VALUES = 6_000_000

_LAST_TOKEN = re.compile(r"[\w\\.+-]{0,30}\s*")


def read_json(path: Path, max_bytes: int) -> Any:
    """Raises `UnreadableError`."""
    return parse_json(decode(read_bytes(path, max_bytes)))


def parse_own_json(content: bytes) -> Any:
    """Parses a file that the game wrote, as UTF-8, and that an editor may have saved otherwise since."""
    try:
        return parse_json(content.decode())
    except (UnicodeDecodeError, UnreadableError):
        return parse_json(decode(content))


def parse_json(text: str, *, raw_line_breaks: bool = False) -> Any:
    """Raises `UnreadableError`. Some programs leave `raw_line_breaks` inside their strings."""
    # Counted before parsing, which takes most of a minute for a large file of nothing but brackets.
    if text.count("[") + text.count("{") > MAX_CONTAINERS or text.count(",") > MAX_VALUES:
        raise UnreadableError(ReadProblem.TOO_MANY_VALUES)
    try:
        document = json.loads(text, strict=not raw_line_breaks)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        in_last_token = _LAST_TOKEN.fullmatch(text, error.pos) and error.pos and error.msg != "Extra data"
        if in_last_token or error.msg.startswith("Unterminated"):
            raise UnreadableError(ReadProblem.CUT_SHORT, place) from None
        raise UnreadableError(ReadProblem.NOT_JSON, f"{place}: {error.msg}", error.lineno) from None
    except RecursionError:
        raise UnreadableError(ReadProblem.TOO_DEEP) from None
    except ValueError:
        raise UnreadableError(ReadProblem.NOT_JSON, "a number has too many digits", line=1) from None
    _check_depth(document)
    return document


def version_of(document: object, newest: int, format_name: str | None = None) -> int:
    """The version of a JSON object that names itself `format_name`. Raises `UnreadableError`."""
    if not isinstance(document, dict) or (format_name and document.get("format") != format_name):
        raise UnreadableError(ReadProblem.OTHER_FORMAT)
    return checked_version(document.get("version"), newest)


def checked_version(version: object, newest: int) -> int:
    """A version from 1 to `newest`. Raises `UnreadableError`."""
    if type(version) is not int or version < 1:
        raise UnreadableError(ReadProblem.BAD_VERSION)
    if version > newest:
        raise UnreadableError(ReadProblem.NEWER_VERSION, f"version {version}")
    return version


def _check_depth(document: object) -> None:
    level = [document]
    for _ in range(MAX_DEPTH + 1):
        level = gc.get_referents(*level)  # all values one level down, without a loop in Python
    if level:
        raise UnreadableError(ReadProblem.TOO_DEEP)
