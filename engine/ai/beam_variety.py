"""Keeps a beam from filling up with lines that would all make the same mistake."""

from collections import Counter
from collections.abc import Callable, Hashable
from operator import itemgetter
from typing import TypeVar

_CROWDING = 300  # how much a beam that is full of one kind of line holds the next one back

_Line = TypeVar("_Line")


def varied_best(
    lines: list[tuple[int, _Line]], width: int, kind_of: Callable[[_Line], Hashable]
) -> list[_Line]:
    """The best lines of varied kinds.

    Each line comes with its distance from a win. Those of one kind hold each other back.
    """
    alike, ranked = Counter[Hashable](), []
    for distance, line in sorted(lines, key=itemgetter(0)):
        kind = kind_of(line)
        ranked.append((distance + _CROWDING * alike[kind] // width, line))
        alike[kind] += 1
    return [line for _, line in sorted(ranked, key=itemgetter(0))[:width]]
