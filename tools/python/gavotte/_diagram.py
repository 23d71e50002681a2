"""All the solutions of an exact-cover problem at once."""

import operator
from collections.abc import Hashable, Sequence
from typing import Generic, TypeVar

from . import _native
from ._arguments import whole_number

Label = TypeVar("Label", bound=Hashable)


class Diagram(Generic[Label]):
    """The set of a problem's solutions, from `ExactCover.diagram`. It can hold far more than any list.

    `diagram[k]` is solution k, in an order of the diagram's own.
    """

    def __init__(self, native: _native.Diagram, labels: Sequence[Label]) -> None:
        self._native = native
        self._labels = labels

    def count(self) -> int:
        """The number of solutions, which may be too large for `len`."""
        return int(self._native.count(), 16)

    def marginals(self) -> dict[Label, int]:
        """For each option, the number of solutions that have it."""
        return {label: int(digits, 16) for label, digits in zip(self._labels, self._native.marginals())}

    def sample(self, count: int = 1, *, seed: int = 0) -> list[list[Label]]:
        """Drawn uniformly, with replacement. Empty if there is no solution."""
        drawn = self._native.sample(whole_number("count", count, 0, 2**40), whole_number("seed", seed, 0))
        return [[self._labels[option] for option in solution] for solution in drawn]

    def __getitem__(self, index: int) -> list[Label]:
        index = operator.index(index)
        solution = self._native.at(format(index + self.count() if index < 0 else index, "x"))
        if solution is None:
            raise IndexError("there is no solution with that index")
        return [self._labels[option] for option in solution]

    def __repr__(self) -> str:
        return f"<Diagram of a problem with {len(self._labels)} options>"
