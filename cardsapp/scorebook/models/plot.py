"""What a chart shows."""

from collections.abc import Callable, Mapping, Sequence

from attrs import field, frozen

MOST_LINES = 8


@frozen
class Plot:
    labels: Sequence[str] = ()
    lines: Mapping[str, Sequence[float | None]] = field(factory=dict)
    """Each has a value for each label. Those with a name get a legend."""
    text: Callable[[float], str] = str
    bars: bool = False
    smallest_step: float = 0.1

    @property
    def values(self) -> list[float]:
        return [value for line in self.lines.values() for value in line if value is not None]
