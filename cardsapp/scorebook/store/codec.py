"""Scorebook values to and from JSON, strictly: these files may come from anyone."""

import json
import re
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import Any, TypeVar

from cattrs import Converter
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override

from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.storage.decoding import Fault, UnreadableError, read_text
from engine.scoring.play import Play

MAX_DEPTH = 32

_Value = TypeVar("_Value")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_PROBLEMS = {
    Fault.CANNOT_OPEN: Problem.CANNOT_READ,
    Fault.TOO_LARGE: Problem.TOO_LARGE,
    Fault.EMPTY: Problem.EMPTY,
    Fault.NOT_TEXT: Problem.NOT_TEXT,
    Fault.CUT_SHORT: Problem.CUT_SHORT,
}


def storable(text: str) -> str:
    """JSON can spell a null character or half an emoji, which neither SQLite nor UTF-8 can hold."""
    return _UNSTORABLE.sub("\ufffd", text)


def _exactly(value: object, kind: type) -> object:
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}")
    return storable(value) if isinstance(value, str) else value


_converter = Converter(omit_if_default=True, detailed_validation=False)
for _kind in (str, int, bool):
    _converter.register_structure_hook(_kind, _exactly)
_converter.register_structure_hook(StrEnum, lambda text, kind: kind(text))
_converter.register_structure_hook(date, lambda text, _: date.fromisoformat(text))
_converter.register_unstructure_hook(date, date.isoformat)
_STORED_AS: dict[str, Any] = {"counting": override(rename="rating")}
_converter.register_structure_hook(Play, make_dict_structure_fn(Play, _converter, **_STORED_AS))
_converter.register_unstructure_hook(
    Play, make_dict_unstructure_fn(Play, _converter, _cattrs_omit_if_default=True, **_STORED_AS)
)


def unstructure(value: object) -> Any:
    return _converter.unstructure(value)


def structure(data: object, kind: type[_Value]) -> _Value:
    try:
        return _converter.structure(data, kind)
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise ScorebookError(Problem.BAD_CONTENT) from error


def compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def parse_json(text: str) -> Any:
    try:
        document = json.loads(text, strict=False)
    except RecursionError as error:
        raise ScorebookError(Problem.TOO_DEEP, limit=MAX_DEPTH) from error
    except json.JSONDecodeError as error:
        in_last_token = re.fullmatch(r"[\w\\.+-]{0,30}\s*", text[error.pos :]) and error.msg != "Extra data"
        if in_last_token or error.msg.startswith("Unterminated"):
            raise ScorebookError(Problem.CUT_SHORT) from error
        raise ScorebookError(Problem.SYNTAX, line=error.lineno) from error
    except ValueError as error:
        raise ScorebookError(Problem.BAD_CONTENT) from error
    _check_depth(document)
    return document


def read_limited(path: Path, limit: int) -> str:
    try:
        return read_text(path, limit)
    except UnreadableError as error:
        size = f"{limit // 10**6} MB" if limit >= 10**6 else f"{limit // 1000} kB"
        raise ScorebookError(_PROBLEMS[error.fault], path, reason=error.detail, limit=size) from error


def _check_depth(document: object) -> None:
    level: list[Any] = [[document]]
    for _ in range(MAX_DEPTH + 1):
        level = [
            child
            for node in level
            for child in (node.values() if type(node) is dict else node)
            if type(child) is dict or type(child) is list
        ]
    if level:
        raise ScorebookError(Problem.TOO_DEEP, limit=MAX_DEPTH)
