"""Copying between a class of the engine and its twin in the save, so that no field can be forgotten."""

from typing import TypeVar

from attrs import AttrsInstance, asdict
from attrs.filters import exclude

_Twin = TypeVar("_Twin")


def converted(
    source: AttrsInstance, twin: type[_Twin], /, without: tuple[str, ...] = (), **changed: object
) -> _Twin:
    """A `twin` with every field of `source`. Those that it holds in another form are given as `changed`.

    A field that only one of the two classes has raises `TypeError`, on saving or on loading, unless it is
    named in `without`.
    """
    return twin(**asdict(source, recurse=False, filter=exclude(*without)) | changed)
