"""A small neural network in whole numbers, so that it gives the same answer on every machine.

A layer's weights for one input lie side by side in one long integer, 64 bits each. One multiplication
then serves all the layer's neurons, which makes plain Python fast enough.
"""

from collections.abc import Sequence
from operator import mul
from struct import Struct

Rows = Sequence[Sequence[int]]

# A weight of 1 is stored as 2 ** bits, in the first layer, and in the later ones.
FIRST_BITS, LATER_BITS = 16, 10
MOST_ACTIVATION = 16

_ZERO = 1 << 63  # what a sum of 0 looks like in its 64 bits
_MOST_INPUT = 1 << 20  # far beyond any real duel, and safe from overflow


class _Layer:
    def __init__(self, rows: Rows, bits: int) -> None:
        """The first row has the biases, and each further row the weights of one input."""
        packed = [sum([weight << 64 * place for place, weight in enumerate(row)]) for row in rows]
        width = len(rows[0])
        self.bias = packed[0] + sum([_ZERO << 64 * place for place in range(width)])
        self.weights, self._lanes = packed[1:], Struct(f"<{width}Q")
        self._top = _ZERO + (MOST_ACTIVATION << bits)

    def activations(self, total: int) -> list[int]:
        sums: tuple[int, ...] = self._lanes.unpack(total.to_bytes(self._lanes.size, "little"))
        top, zero = self._top, _ZERO
        return [0 if each <= zero else (each if each < top else top) - zero for each in sums]


class Network:
    """Two hidden layers, and one output for the player who waits and one for the player who moves."""

    def __init__(self, first: Rows, second: Rows, outputs: Rows) -> None:
        self._first = _Layer(first, FIRST_BITS)
        self._second = _Layer(second, FIRST_BITS + LATER_BITS)
        self._outputs = [[row[column] for row in outputs] for column in (0, 1)]

    def prepared(self, lasting: list[int]) -> int:
        """The first layer's sums for the last inputs, which are the same for many positions."""
        total: int = sum(map(mul, _safe(lasting), self._first.weights[-len(lasting) :]), self._first.bias)
        return total

    def logit(self, prepared: int, inputs: list[int], moving: bool) -> float:
        hidden = self._first.activations(sum(map(mul, _safe(inputs), self._first.weights), prepared))
        hidden = self._second.activations(sum(map(mul, hidden, self._second.weights), self._second.bias))
        bias, *weights = self._outputs[moving]
        total: int = sum(map(mul, hidden, weights), bias)
        return total / (1 << FIRST_BITS + 2 * LATER_BITS)


def _safe(inputs: list[int]) -> list[int]:
    if max(inputs) <= _MOST_INPUT and min(inputs) >= -_MOST_INPUT:
        return inputs
    return [max(-_MOST_INPUT, min(_MOST_INPUT, each)) for each in inputs]


def logistic(logit: float) -> float:
    """The logistic function without `exp`, whose last digit differs between machines."""
    odds = 1 + min(abs(logit), 30.0) / 1024
    for _ in range(10):
        odds *= odds
    return odds / (1 + odds) if logit > 0 else 1 / (1 + odds)


def parse_network(text: str) -> Network:
    """Three blocks of rows, with an empty line between them."""
    blocks = text.strip().split("\n\n")
    return Network(*[[[*map(int, row.split())] for row in block.splitlines()] for block in blocks])
