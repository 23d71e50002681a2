"""The questions about puzzles."""

from collections.abc import Callable, Iterable
from typing import Any, overload

from . import _native
from ._arguments import Rules, make_budget, whole_number
from ._batch import Batch
from ._puzzle import Grid
from ._results import Candidates, Count, Explanation, Rating, Repair, Result, Results, ResultT, check_quickly


def _answer(kind: type[ResultT], puzzles: Any, rules: Rules | None,
            ask: Callable[[_native.Batch], _native.Findings]) -> ResultT | Results[ResultT]:
    batch = Batch(puzzles, rules)
    if batch.is_one:
        batch.puzzle(0)._require_grid()
    results = Results(kind, batch, ask(batch.native))
    return results[0] if batch.is_one else results


def _check(puzzles: Any, max_solutions: int, rules: Rules | None, timeout: float | None, max_nodes: int | None,
           threads: int | None) -> Result | Results[Result]:
    if type(puzzles) is str and rules is None and timeout is None and max_nodes is None and threads is None:
        result = check_quickly(puzzles, max_solutions)
        if result is not None:
            return result
    budget = make_budget(timeout, max_nodes, threads)
    return _answer(Result, puzzles, rules, lambda batch: _native.check(batch, budget, max_solutions))


# Each pair of overloads overlaps, since text and rows are iterable too. The first wins.
@overload
def check(puzzles: Grid, *,  # type: ignore[misc]
          rules: Rules | None = ..., timeout: float | None = ..., max_nodes: int | None = ...,
          threads: int | None = ...) -> Result: ...


@overload
def check(puzzles: Iterable[Grid], *, rules: Rules | None = ..., timeout: float | None = ...,
          max_nodes: int | None = ..., threads: int | None = ...) -> Results[Result]: ...


def check(puzzles: Any, *, rules: Rules | None = None, timeout: float | None = None,
          max_nodes: int | None = None, threads: int | None = None) -> Result | Results[Result]:
    """Proves one puzzle, or each of a list, array or iterable, proper or not.

    One malformed puzzle raises `InputError`; among many it gets the verdict "malformed". `rules` replace
    those of every puzzle. `timeout`, in seconds, and `max_nodes` are for each puzzle, and running out
    gives "undecided". `threads` are all cores by default, and never change the results.
    """
    return _check(puzzles, 2, rules, timeout, max_nodes, threads)


@overload
def solve(puzzles: Grid, *,  # type: ignore[misc]
          first: bool = ..., rules: Rules | None = ..., timeout: float | None = ..., max_nodes: int | None = ...,
          threads: int | None = ...) -> Result: ...


@overload
def solve(puzzles: Iterable[Grid], *, first: bool = ..., rules: Rules | None = ..., timeout: float | None = ...,
          max_nodes: int | None = ..., threads: int | None = ...) -> Results[Result]: ...


def solve(puzzles: Any, *, first: bool = False, rules: Rules | None = None, timeout: float | None = None,
          max_nodes: int | None = None, threads: int | None = None) -> Result | Results[Result]:
    """Like `check`, whose results have the solutions. `first` skips the proof, and gives "solved"."""
    return _check(puzzles, 1 if first else 2, rules, timeout, max_nodes, threads)


@overload
def count(puzzles: Grid, *,  # type: ignore[misc]
          limit: int | None = ..., rules: Rules | None = ..., timeout: float | None = ..., max_nodes: int | None = ...,
          threads: int | None = ...) -> Count: ...


@overload
def count(puzzles: Iterable[Grid], *, limit: int | None = ..., rules: Rules | None = ..., timeout: float | None = ...,
          max_nodes: int | None = ..., threads: int | None = ...) -> Results[Count]: ...


def count(puzzles: Any, *, limit: int | None = 1_000_000, rules: Rules | None = None, timeout: float | None = None,
          max_nodes: int | None = None, threads: int | None = None) -> Count | Results[Count]:
    """Counts solutions up to `limit`; None or 0 is no limit. Otherwise like `check`."""
    budget, most = make_budget(timeout, max_nodes, threads), whole_number("limit", limit or 0, 0)
    return _answer(Count, puzzles, rules, lambda batch: _native.check(batch, budget, most))


@overload
def rate(puzzles: Grid, *,  # type: ignore[misc]
         rules: Rules | None = ..., timeout: float | None = ..., max_nodes: int | None = ...,
         threads: int | None = ...) -> Rating: ...


@overload
def rate(puzzles: Iterable[Grid], *, rules: Rules | None = ..., timeout: float | None = ...,
         max_nodes: int | None = ..., threads: int | None = ...) -> Results[Rating]: ...


def rate(puzzles: Any, *, rules: Rules | None = None, timeout: float | None = None,
         max_nodes: int | None = None, threads: int | None = None) -> Rating | Results[Rating]:
    """Rates proper puzzles by the hardest step of a human solution. Otherwise like `check`."""
    budget = make_budget(timeout, max_nodes, threads)
    return _answer(Rating, puzzles, rules, lambda batch: _native.rate(batch, budget))


@overload
def repair(puzzles: Grid, *,  # type: ignore[misc]
           rules: Rules | None = ..., timeout: float | None = ..., max_nodes: int | None = ...,
           threads: int | None = ...) -> Repair: ...


@overload
def repair(puzzles: Iterable[Grid], *, rules: Rules | None = ..., timeout: float | None = ...,
           max_nodes: int | None = ..., threads: int | None = ...) -> Results[Repair]: ...


def repair(puzzles: Any, *, rules: Rules | None = None, timeout: float | None = None,
           max_nodes: int | None = None, threads: int | None = None) -> Repair | Results[Repair]:
    """Says why puzzles are improper, and finds the smallest edits that mend them. Otherwise like `check`."""
    budget = make_budget(timeout, max_nodes, threads)
    return _answer(Repair, puzzles, rules, lambda batch: _native.repair(batch, budget))


@overload
def explain(puzzles: Grid, *,  # type: ignore[misc]
            next: bool = ..., rules: Rules | None = ..., timeout: float | None = ...,
            max_nodes: int | None = ..., threads: int | None = ...) -> Explanation: ...


@overload
def explain(puzzles: Iterable[Grid], *, next: bool = ..., rules: Rules | None = ..., timeout: float | None = ...,
            max_nodes: int | None = ..., threads: int | None = ...) -> Results[Explanation]: ...


def explain(puzzles: Any, *, next: bool = False, rules: Rules | None = None, timeout: float | None = None,
            max_nodes: int | None = None, threads: int | None = None) -> Explanation | Results[Explanation]:
    """Like `rate`, with the steps. `next` gives only the first, as a hint, and no rating."""
    budget, ask = make_budget(timeout, max_nodes, threads), _native.hint if next else _native.explain
    return _answer(Explanation, puzzles, rules, lambda batch: ask(batch, budget))


@overload
def candidates(puzzles: Grid, *,  # type: ignore[misc]
               rules: Rules | None = ..., timeout: float | None = ...,
               max_nodes: int | None = ..., threads: int | None = ...) -> Candidates: ...


@overload
def candidates(puzzles: Iterable[Grid], *, rules: Rules | None = ..., timeout: float | None = ...,
               max_nodes: int | None = ..., threads: int | None = ...) -> Results[Candidates]: ...


def candidates(puzzles: Any, *, rules: Rules | None = None, timeout: float | None = None,
               max_nodes: int | None = None, threads: int | None = None) -> Candidates | Results[Candidates]:
    """Finds the digits that each cell takes in some solution. Otherwise like `check`."""
    budget = make_budget(timeout, max_nodes, threads)
    return _answer(Candidates, puzzles, rules, lambda batch: _native.candidates(batch, budget))
