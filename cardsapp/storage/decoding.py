"""Reading the files that people bring, however their editor saved them."""

import codecs
import json
from enum import Enum
from pathlib import Path

# UTF-32 comes first, because its little-endian mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOS_END_OF_FILE = "\x1a"


class Fault(Enum):
    """The value describes it for the command line; the window translates the member."""

    CANNOT_OPEN = "the file cannot be opened"
    TOO_LARGE = "the file is too large"
    EMPTY = "the file is empty"
    NOT_TEXT = "the file is not text"
    CUT_SHORT = "the file is cut short"
    NOT_JSON = "the file is not valid JSON"
    TOO_DEEP = "the file is nested too deeply"


class UnreadableError(ValueError):
    def __init__(self, fault: Fault, detail: str = "") -> None:
        super().__init__(f"{fault.value} ({detail})" if detail else fault.value)
        self.fault = fault
        self.detail = detail


def read_text(path: Path, max_bytes: int) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(max_bytes + 1)
    except OSError as error:
        raise UnreadableError(Fault.CANNOT_OPEN, error.strerror or str(error)) from None
    if len(content) > max_bytes:
        raise UnreadableError(Fault.TOO_LARGE, f"> {max_bytes / 1e6:g} MB")
    return decode(content)


def decode(content: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or else Windows-1252."""
    try:
        text = _decode(content)
    except UnicodeDecodeError as error:
        cut = error.end == len(content) and error.encoding != "charmap"
        raise UnreadableError(Fault.CUT_SHORT if cut else Fault.NOT_TEXT) from None
    text = text.lstrip("\ufeff").rstrip("\0" + _DOS_END_OF_FILE)
    if "\0" in text:
        raise UnreadableError(Fault.NOT_TEXT)
    if not text.strip():
        raise UnreadableError(Fault.EMPTY)
    return text


def _decode(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding)
    if b"\0" in content[:2]:
        return content.decode(json.detect_encoding(content))
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        return content.removeprefix(codecs.BOM_UTF8).decode("cp1252")


def parse_json(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated string")
        place = f"line {error.lineno}, column {error.colno}"
        if cut:
            raise UnreadableError(Fault.CUT_SHORT, place) from None
        raise UnreadableError(Fault.NOT_JSON, f"{place}: {error.msg}") from None
    except RecursionError:
        raise UnreadableError(Fault.TOO_DEEP) from None
    except ValueError:
        raise UnreadableError(Fault.NOT_JSON, "a number has too many digits") from None
