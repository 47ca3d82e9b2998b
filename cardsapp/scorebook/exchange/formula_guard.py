"""Keeping a spreadsheet from running users' text, also when it splits a line at the wrong separator."""

import re

_CELL_START = r"(?:\A(?=['\"\s]*[-=+@]|'*[\t\r])|(?<=[;\t\r\n])(?=['\" ]*[-=+@])|(?<=,)(?=['\"]*[-=+@]))"
_NEEDS_GUARD = re.compile(_CELL_START)
_GUARD = re.compile(f"{_CELL_START}'")
_JSON_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|,')
_RISKY_IN_JSON = re.compile(r'[;,]|(?<=\A")[-=+@ ]')


def guarded(text: str) -> str:
    """An apostrophe comes before whatever starts like a formula, where a cell might start."""
    return _NEEDS_GUARD.sub("'", text)


def unguarded(text: str) -> str:
    return _GUARD.sub("", text) if "'" in text else text


def guarded_json(text: str) -> str:
    """The same value, in which no text has a separator or starts like a formula, nor follows a comma."""
    return _JSON_TOKEN.sub(_escaped, text)


def _escaped(token: re.Match[str]) -> str:
    return ", " if token[0] == "," else _RISKY_IN_JSON.sub(lambda risky: f"\\u{ord(risky[0]):04x}", token[0])
