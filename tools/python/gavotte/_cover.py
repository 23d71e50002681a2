"""Exact cover with any hashable items."""

from __future__ import annotations

import functools
import os
import warnings
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Generic, Literal, TypeVar, overload

from . import _native
from ._arguments import Path, existing_file
from ._diagram import Diagram
from ._errors import InputError
from ._matrix import Rows, notice_matrix, read_matrix, refuse_table
from ._model import Bounds, Coloured, Model, in_order, make_model, primary_items
from ._service import Answer, big_number, count_in, make_request, require_decided, serve

Label = TypeVar("Label", bound=Hashable)


@dataclass(frozen=True)
class Cheapest(Generic[Label]):
    """A solution from `ExactCover.best`."""

    options: list[Label]
    cost: int


class Conflict(list[Hashable]):
    """The items from `ExactCover.why`."""

    #: A proof, if there is such a one: every open option has an even number of these items, yet they need an odd total.
    parity: list[Hashable] | None = None


class ExactCover(Generic[Label]):
    """An exact-cover problem. Immutable, and safe to share between threads.

    `options` maps any labels to their items; a list has the labels 0, 1, 2 and so on. A solution is a list
    of labels, in the order of the options. Each primary item is in exactly one of its options, or in as many
    as `bounds` say, where `(1, None)` is at least one. By default, every item that is not `secondary` is primary.
    A secondary item is in at most one, or in several that give it the same colour with `Coloured`.

    A question whose `timeout`, in seconds, or `max_nodes` runs out raises `UndecidedError`. `threads` are all
    cores by default, and never change an answer. `shard=(k, n)` asks about only part k of n, from 1. `force` and
    `forbid` are labels: only the solutions with all of the first and none of the second count.
    """

    _rows: Rows | None = None  # For one from a matrix, which makes its options and its model only on demand.
    _names: Sequence[str] = ()  # What a file called its options.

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
        refuse_table(options)
        labelled: Iterable[tuple[Any, Any]] = options.items() if isinstance(options, Mapping) else enumerate(options)
        self._options = {label: in_order(items) for label, items in labelled}
        self._labels: list[Label] = list(self._options)
        secondary = in_order(secondary)
        if primary is None:
            notice_matrix(self._options.values())
            primary = primary_items(self._options, secondary, bounds or {})
        primary = in_order(primary)
        self._items = [*primary, *secondary]
        self._model = make_model(self._options, primary, secondary, bounds or {}, costs)
        self._native = _native.Problem(*self._model)

    @staticmethod
    def from_matrix(matrix: Any, *, secondary: Iterable[Hashable] = (), bounds: Mapping[Any, Bounds] | None = None,
                    costs: Any = None) -> ExactCover[Any]:
        """A 0/1 matrix with a row for each option: a NumPy array, a SciPy sparse matrix, a pandas frame or lists.

        A frame's index gives the labels, its columns the items, and a column `cost` the costs. Otherwise both are
        numbered from 0. Needs NumPy.
        """
        problem: ExactCover[Any] = ExactCover.__new__(ExactCover)
        problem._labels, problem._items, problem._rows = read_matrix(matrix, in_order(secondary), bounds or {}, costs)
        problem._native = _native.Problem.of_rows(*problem._rows)
        return problem

    @overload
    @staticmethod
    def read(path: Path, *, named: Literal[False] = ...) -> ExactCover[int]: ...

    @overload
    @staticmethod
    def read(path: Path, *, named: bool) -> ExactCover[Any]: ...

    @staticmethod
    def read(path: Path, *, named: bool = False) -> ExactCover[Any]:
        """A file in any form that `gavotte cover` reads. Items and colours are strings.

        The labels are the options' numbers. With `named`, an option that has a name in the file has that instead.
        """
        bounds, secondary, options, costs, names, remarks = _native.read_problem(existing_file(path))
        for remark in remarks:
            warnings.warn(f"{os.fspath(path)}: {remark}", stacklevel=2)
        labelled: dict[str | int, list[Hashable]] = {}
        for number, option in enumerate(options):
            label: str | int = names[number] if named and names and names[number] else number
            if label in labelled:
                raise InputError(f"{os.fspath(path)}: two options have the name {label!r}")
            labelled[label] = [Coloured(item, colour) if colour else item for item, colour in option]
        problem = ExactCover(labelled, primary=bounds, secondary=secondary, bounds=bounds, costs=costs)
        problem._names = names
        return problem

    @property
    def options(self) -> Mapping[Label, tuple[Hashable, ...]]:
        """The items of each option, by its label."""
        return MappingProxyType(self._options)

    def solutions(self, *, shard: tuple[int, int] = (1, 1), timeout: float | None = None,
                  max_nodes: int | None = None, force: Iterable[Label] = (),
                  forbid: Iterable[Label] = ()) -> Iterator[list[Label]]:
        """Searches as you iterate, on one thread. The `timeout` runs from this call."""
        request = self._request("solve", force, forbid, shard=_part(shard), timeout=timeout, max_nodes=max_nodes)
        stream = self._native.stream(request)
        return (self._labelled(solution) for solution in drain(stream))

    def __iter__(self) -> Iterator[list[Label]]:
        return self.solutions()

    def first(self, *, timeout: float | None = None, max_nodes: int | None = None, force: Iterable[Label] = (),
              forbid: Iterable[Label] = ()) -> list[Label] | None:
        """Some solution, or None. On a hard problem this turns to methods that iterating cannot use."""
        answer = self._ask("solve", force, forbid, timeout=timeout, max_nodes=max_nodes)
        answer.require_decided()
        return next((self._labelled(record["options"]) for record in answer.records), None)

    def count(self, *, shard: tuple[int, int] = (1, 1), memo_megabytes: int = 1024, timeout: float | None = None,
              max_nodes: int | None = None, threads: int | None = None, force: Iterable[Label] = (),
              forbid: Iterable[Label] = ()) -> int:
        """The exact number of solutions. It may use `memo_megabytes` for the counts of sub-problems."""
        answer = self._ask("count", force, forbid, shard=_part(shard), memo_megabytes=memo_megabytes, timeout=timeout,
                           max_nodes=max_nodes, threads=threads)
        count = count_in(answer.records[0])
        answer.require_decided(count)
        return count

    def count_distinct(self, *, memo_megabytes: int = 1024, timeout: float | None = None, max_nodes: int | None = None,
                       threads: int | None = None, force: Iterable[Label] = (), forbid: Iterable[Label] = ()) -> int:
        """The number of solutions up to the problem's symmetries, which keep bounds, colour classes and costs."""
        answer = self._ask("count", force, forbid, distinct=True, memo_megabytes=memo_megabytes, timeout=timeout,
                           max_nodes=max_nodes, threads=threads)
        answer.require_decided()
        return big_number(answer.records[0]["distinct"])

    def distinct(self, limit: int | None = None, *, timeout: float | None = None, max_nodes: int | None = None,
                 threads: int | None = None, force: Iterable[Label] = (),
                 forbid: Iterable[Label] = ()) -> list[list[Label]]:
        """One solution of each class under those symmetries, or of the first `limit` classes."""
        if limit == 0:
            return []
        answer = self._ask("solve", force, forbid, distinct=True, limit=limit, timeout=timeout, max_nodes=max_nodes,
                           threads=threads)
        solutions = [self._labelled(record["options"]) for record in answer.records]
        answer.require_decided(solutions)
        return solutions

    @overload
    def best(self, top: None = ..., *, timeout: float | None = ..., max_nodes: int | None = ...,
             threads: int | None = ..., start: Iterable[Label] | None = ..., force: Iterable[Label] = ...,
             forbid: Iterable[Label] = ...) -> Cheapest[Label] | None: ...

    @overload
    def best(self, top: int, *, timeout: float | None = ..., max_nodes: int | None = ...,
             threads: int | None = ..., start: Iterable[Label] | None = ..., force: Iterable[Label] = ...,
             forbid: Iterable[Label] = ...) -> list[Cheapest[Label]]: ...

    def best(self, top: int | None = None, *, timeout: float | None = None, max_nodes: int | None = None,
             threads: int | None = None, start: Iterable[Label] | None = None, force: Iterable[Label] = (),
             forbid: Iterable[Label] = ()) -> Cheapest[Label] | None | list[Cheapest[Label]]:
        """The cheapest solution or None; with `top`, a list of so many, cheapest first. `start` is a known solution."""
        if top == 0:
            return []
        answer = self._ask("best", force, forbid, top=top, start=None if start is None else self._numbered(start),
                           timeout=timeout, max_nodes=max_nodes, threads=threads)
        ranked = [Cheapest(self._labelled(record["options"]), record["cost"]) for record in answer.records]
        cheapest = next(iter(ranked), None) if top is None else ranked
        answer.require_decided(cheapest)
        return cheapest

    def why(self, *, timeout: float | None = None, max_nodes: int | None = None, force: Iterable[Label] = (),
            forbid: Iterable[Label] = ()) -> Conflict | None:
        """Primary items that cannot all be satisfied, and can without any one of them. None if there is a solution.

        Where parity shows that there is none, the search for fewer items is short, and may leave some to spare.
        """
        answer = self._ask("why", force, forbid, timeout=timeout, max_nodes=max_nodes, threads=1)
        [record] = answer.records
        conflict = Conflict(self._named(record.get("conflict", ())))
        conflict.parity = self._named(record["parity"]["items"]) if "parity" in record else None
        answer.require_decided(conflict or None)
        return None if record.get("solvable") else conflict

    def marginals(self, *, memo_megabytes: int = 1024, timeout: float | None = None, max_nodes: int | None = None,
                  threads: int | None = None, force: Iterable[Label] = (),
                  forbid: Iterable[Label] = ()) -> dict[Label, int]:
        """For each option, the number of solutions that have it."""
        answer = self._ask("marginals", force, forbid, memo_megabytes=memo_megabytes, timeout=timeout,
                           max_nodes=max_nodes, threads=threads)
        answer.require_decided()
        return {self._labels[record["option"]]: big_number(record["count"]) for record in answer.records}

    def sample(self, count: int = 1, *, seed: int = 0, memo_megabytes: int = 1024, timeout: float | None = None,
               max_nodes: int | None = None, threads: int | None = None, force: Iterable[Label] = (),
               forbid: Iterable[Label] = ()) -> list[list[Label]]:
        """Solutions drawn uniformly, with replacement. Empty if there is none."""
        answer = self._ask("sample", force, forbid, count=count, seed=seed, memo_megabytes=memo_megabytes,
                           timeout=timeout, max_nodes=max_nodes, threads=threads)
        solutions = [self._labelled(record["options"]) for record in answer.records]
        answer.require_decided(solutions)
        return solutions

    def diagram(self, *, memo_megabytes: int = 1024, timeout: float | None = None, max_nodes: int | None = None,
                force: Iterable[Label] = (), forbid: Iterable[Label] = ()) -> Diagram[Label]:
        """All the solutions, for many questions. It is undecided if they need more than `memo_megabytes`."""
        native, exceeded = self._native.diagram(self._request(
            "count", force, forbid, memo_megabytes=memo_megabytes, timeout=timeout, max_nodes=max_nodes, threads=1))
        require_decided(exceeded)
        assert native is not None
        return Diagram(native, self._labels)

    def convert(self, form: Literal["dlx", "json", "csv", "lp", "cnf"]) -> str:
        """The text of `gavotte cover convert`. Items are named `#0`, `#1` and so on, the primary ones first."""
        native = _native.Problem(*self._model, names=self._names) if self._names else self._native
        return serve("cover convert", native, to=form).text

    @functools.cached_property
    def _model(self) -> Model:
        assert self._rows is not None
        return self._rows.as_model()

    @functools.cached_property
    def _options(self) -> dict[Any, tuple[Hashable, ...]]:
        return {label: tuple(self._items[item] for item, _ in entries)
                for label, entries in zip(self._labels, self._model.options)}

    @functools.cached_property
    def _numbers(self) -> dict[Label, int]:
        return {label: number for number, label in enumerate(self._labels)}

    def _numbered(self, labels: Iterable[Label]) -> list[int]:
        try:
            return [self._numbers[label] for label in labels]
        except KeyError as error:
            raise InputError(f"there is no option {error}") from None

    def _request(self, question: str, force: Iterable[Label], forbid: Iterable[Label],
                 **options: Any) -> _native.Request:
        return make_request(f"cover {question}", force=self._numbered(force), forbid=self._numbered(forbid), **options)

    def _ask(self, question: str, force: Iterable[Label], forbid: Iterable[Label], **options: Any) -> Answer:
        return Answer(*self._request(question, force, forbid, **options).serve(self._native))

    def _named(self, names: Iterable[str]) -> list[Hashable]:
        return [self._items[int(name.removeprefix("#"))] for name in names]

    def _labelled(self, solution: list[int]) -> list[Label]:
        return [self._labels[option] for option in solution]

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_native"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._native = _native.Problem.of_rows(*self._rows) if self._rows else _native.Problem(*self._model)

    def __repr__(self) -> str:
        model = self._rows or self._model
        return (f"<ExactCover: {len(model.bounds)} primary and {model.secondary} secondary items, "
                f"{len(self._labels)} options>")


def _part(shard: tuple[int, int]) -> str:
    return "/".join(map(str, shard))


def drain(stream: _native.SolutionStream) -> Iterator[list[int]]:
    """The stream returns often, which gives Python its chance to notice Ctrl-C."""
    exceeded = None
    try:
        while exceeded is None:
            solutions, exceeded = stream.take()
            yield from solutions
    finally:
        del stream  # Or a traceback would keep the search running.
    require_decided(exceeded)
