"""Scorebook values to and from JSON, strictly: these files may come from anyone."""

import json
import re
from datetime import date
from enum import StrEnum
from typing import Any, TypeVar

from cattrs import Converter
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override

from cardsapp.scorebook.problems import Problem, ScorebookError
from engine.scoring.play import Play

_Value = TypeVar("_Value")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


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
_STORED_AS: dict[str, Any] = {"counting": override(rename="rating")}  # its key since version 1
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
