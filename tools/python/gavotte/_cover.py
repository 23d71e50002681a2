"""Exact cover with any hashable items."""

from __future__ import annotations

import os
import warnings
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Generic, TypeVar, overload

from . import _native
from ._arguments import Path, existing_file, make_budget, whole_number
from ._errors import InputError, UndecidedError
from ._model import Bounds, Coloured, in_order, make_model

Label = TypeVar("Label", bound=Hashable)


@dataclass(frozen=True)
class Cheapest(Generic[Label]):
    """A solution from `ExactCover.best`."""

    options: list[Label]
    cost: int


class ExactCover(Generic[Label]):
    """An exact-cover problem. Immutable, and safe to share between threads.

    `options` maps any labels to their items; a list has the labels 0, 1, 2 and so on. A solution is a list
    of labels, in the order of the options. Each primary item is in exactly one of its options, or in as many
    as `bounds` say. By default, every item that is not `secondary` is primary. A secondary item is in at
    most one, or in several that give it the same colour with `Coloured`.

    A question whose `timeout`, in seconds, or `max_nodes` runs out raises `UndecidedError`. `threads` are all
    cores by default, and never change an answer. `shard=(k, n)` asks about only part k of n, from 1.
    """

    @overload
    def __init__(self, options: Mapping[Label, Iterable[Hashable]], *, primary: Iterable[Hashable] | None = ...,
                 secondary: Iterable[Hashable] = ..., bounds: Mapping[Any, Bounds] | None = ...,
                 costs: Mapping[Label, int] | Sequence[int] | None = ...) -> None: ...

    @overload
    def __init__(self: ExactCover[int], options: Iterable[Iterable[Hashable]], *,
                 primary: Iterable[Hashable] | None = ..., secondary: Iterable[Hashable] = ...,
                 bounds: Mapping[Any, Bounds] | None = ...,
                 costs: Mapping[int, int] | Sequence[int] | None = ...) -> None: ...

    def __init__(self, options: Any, *, primary: Iterable[Hashable] | None = None, secondary: Iterable[Hashable] = (),
                 bounds: Mapping[Any, Bounds] | None = None, costs: Any = None) -> None:
        if isinstance(options, (set, frozenset)):
            raise InputError("a set gives its options no labels; use a list or a dict")
        labelled: Iterable[tuple[Any, Any]] = options.items() if isinstance(options, Mapping) else enumerate(options)
        self._options = {label: in_order(items) for label, items in labelled}
        self._labels: list[Label] = list(self._options)
        if costs is not None and not isinstance(costs, Mapping):
            if len(costs) != len(self._labels):
                raise InputError(f"there are {len(costs)} costs for {len(self._labels)} options")
            costs = dict(zip(self._labels, costs))
        self._model = make_model(self._options, None if primary is None else in_order(primary), in_order(secondary),
                                 bounds or {}, costs or {})
        self._native = _native.Problem(*self._model)

    @staticmethod
    def read(path: Path) -> ExactCover[int]:
        """A file in any form that `gavotte cover` reads. Items and colours are strings."""
        bounds, secondary, options, costs, remarks = _native.read_problem(existing_file(path))
        for remark in remarks:
            warnings.warn(f"{os.fspath(path)}: {remark}", stacklevel=2)
        named = [[Coloured(item, colour) if colour else item for item, colour in option] for option in options]
        return ExactCover(named, primary=bounds, secondary=secondary, bounds=bounds, costs=costs)

    @property
    def options(self) -> Mapping[Label, tuple[Hashable, ...]]:
        """The items of each option, by its label."""
        return MappingProxyType(self._options)

    def solutions(self, *, shard: tuple[int, int] = (1, 1), timeout: float | None = None,
                  max_nodes: int | None = None) -> Iterator[list[Label]]:
        """Searches as you iterate, on one thread. The `timeout` runs from this call."""
        stream = self._native.stream(make_budget(timeout, max_nodes, 1), shard)
        return (self._labelled(solution) for solution in drain(stream))

    def __iter__(self) -> Iterator[list[Label]]:
        return self.solutions()

    def first(self, *, timeout: float | None = None, max_nodes: int | None = None) -> list[Label] | None:
        """Some solution, or None. On a hard problem this turns to clause learning, which iterating cannot."""
        solution, exceeded = self._native.first(make_budget(timeout, max_nodes, 1))
        _require_decided(exceeded, None)
        return None if solution is None else self._labelled(solution)

    def count(self, *, shard: tuple[int, int] = (1, 1), memo_megabytes: int = 1024, timeout: float | None = None,
              max_nodes: int | None = None, threads: int | None = None) -> int:
        """The exact number of solutions. It may use `memo_megabytes` for the counts of sub-problems."""
        budget = make_budget(timeout, max_nodes, threads)
        digits, exceeded = self._native.count(budget, shard, memo_size(memo_megabytes))
        _require_decided(exceeded, int(digits, 16))
        return int(digits, 16)

    @overload
    def best(self, top: None = ..., *, timeout: float | None = ..., max_nodes: int | None = ...,
             threads: int | None = ...) -> Cheapest[Label] | None: ...

    @overload
    def best(self, top: int, *, timeout: float | None = ..., max_nodes: int | None = ...,
             threads: int | None = ...) -> list[Cheapest[Label]]: ...

    def best(self, top: int | None = None, *, timeout: float | None = None, max_nodes: int | None = None,
             threads: int | None = None) -> Cheapest[Label] | None | list[Cheapest[Label]]:
        """The cheapest solution or None; with `top`, a list of so many, cheapest first."""
        wanted = whole_number("top", 1 if top is None else top, 0, 2**31 - 1)
        found, exceeded = self._native.cheapest(make_budget(timeout, max_nodes, threads), wanted)
        ranked = [Cheapest(self._labelled(solution), cost) for solution, cost in found]
        answer = next(iter(ranked), None) if top is None else ranked
        _require_decided(exceeded, answer)
        return answer

    def _labelled(self, solution: list[int]) -> list[Label]:
        return [self._labels[option] for option in solution]

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_native"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _native=_native.Problem(*state["_model"]))

    def __repr__(self) -> str:
        return (f"<ExactCover: {len(self._model.bounds)} primary and {self._model.secondary} secondary items, "
                f"{len(self._labels)} options>")


def memo_size(megabytes: int) -> int:
    return whole_number("memo_megabytes", megabytes, 0, 2**24)


def drain(stream: _native.SolutionStream) -> Iterator[list[int]]:
    """The stream returns often, which gives Python its chance to notice Ctrl-C."""
    exceeded = None
    try:
        while exceeded is None:
            solutions, exceeded = stream.take()
            yield from solutions
    finally:
        del stream  # Or a traceback would keep the search running.
    _require_decided(exceeded, None)


def _require_decided(exceeded: str, partial: object) -> None:
    if exceeded:
        raise UndecidedError(f"undecided: out of {exceeded}", partial)
