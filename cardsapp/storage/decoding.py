"""Reading the text files that people bring, however their editor saved them."""

import codecs
from enum import Enum
from pathlib import Path

from chardet import detect

_ENCODINGS = [
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "mac-roman"),
]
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
    """The text of a file in UTF-8, UTF-16, UTF-32, Windows-1252 or Mac Roman."""
    encoding = detect(content, max_bytes=len(content) or 1, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise UnreadableError(ReadProblem.NOT_TEXT)
    try:
        text = content.decode(encoding).removeprefix(_UTF8_MARK_IN_CP1252).lstrip("\ufeff").rstrip(_PADDING)
    except UnicodeDecodeError as error:
        is_at_end = error.end == len(content)
        raise UnreadableError(ReadProblem.CUT_SHORT if is_at_end else ReadProblem.NOT_TEXT) from error
    if "\0" in text:
        raise UnreadableError(ReadProblem.NOT_TEXT)
    if not text.strip():
        raise UnreadableError(ReadProblem.EMPTY)
    return text
