"""Reading the text files that people bring, however their editor saved them."""

import codecs
import math
from enum import Enum
from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1252"]
_UTF8_MARK_IN_CP1252 = codecs.BOM_UTF8.decode("cp1252")
_PADDING = "\0\x1a"  # the second is DOS's end of file


class ReadProblem(Enum):
    """The value describes it for the command line; the window translates the member."""

    CANNOT_OPEN = "the file cannot be opened"
    TOO_LARGE = "the file is too large"
    EMPTY = "the file is empty"
    NOT_TEXT = "the file is not text"
    CUT_SHORT = "the file is cut short"
    NOT_JSON = "the file is not valid JSON"
    TOO_DEEP = "the file is nested too deeply"
    TOO_MANY_VALUES = "the file holds too many values"
    OTHER_FORMAT = "the file is of another kind"
    BAD_VERSION = "the file has no valid version"
    NEWER_VERSION = "the file needs a newer version of Cards"


class UnreadableError(ValueError):
    def __init__(self, problem: ReadProblem, detail: str = "", line: int = 0) -> None:
        super().__init__(f"{problem.value} ({detail})" if detail else problem.value)
        self.problem = problem
        self.detail = detail
        self.line = line


def read_bytes(path: Path, max_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(max_bytes + 1)
    except OSError as error:
        raise UnreadableError(ReadProblem.CANNOT_OPEN, error.strerror or str(error)) from None
    if len(content) > max_bytes:
        raise UnreadableError(ReadProblem.TOO_LARGE, f"> {max_bytes / 1e6:g} MB")
    return content


def decode(content: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or Windows-1252."""
    # No threshold: data is no prose, and would often be refused as too messy.
    matches = from_bytes(content, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    match = min((each for found in matches for each in (found, *found.submatch)), key=_rank, default=None)
    text = str(match).removeprefix(_UTF8_MARK_IN_CP1252).lstrip("\ufeff").rstrip(_PADDING)
    if match is None or "\0" in text:
        ends_inside_a_character = content.startswith((codecs.BOM_LE, codecs.BOM_BE))
        raise UnreadableError(ReadProblem.CUT_SHORT if ends_inside_a_character else ReadProblem.NOT_TEXT)
    if not text.strip():
        raise UnreadableError(ReadProblem.EMPTY)
    return text


def _rank(match: "CharsetMatch") -> tuple[bool, ...]:
    """`best()` goes by how much a text looks like a language, and so garbles a UTF-8 list with one `€`."""
    return "\0" in str(match).rstrip(_PADDING), match.encoding != "utf_8", match.encoding != "cp1252"
