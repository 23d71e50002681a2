"""The questions about puzzles."""

from collections.abc import Iterable
from typing import Any, Literal, overload

from . import _native
from ._arguments import Rules
from ._batch import Batch
from ._errors import InputError
from ._puzzle import Grid, Puzzle
from ._results import (Candidates, Count, Duplicate, Explanation, Rating, Repair, Result, Results, ResultT,
                       check_quickly)
from ._service import make_request


def _answer(kind: type[ResultT], command: str, puzzles: Any, rules: Rules | None, timeout: float | None,
            max_nodes: int | None, threads: int | None, **options: Any) -> ResultT | Results[ResultT]:
    request = make_request(command, rules=rules, timeout=timeout, max_nodes=max_nodes, threads=threads, **options)
    batch = Batch(puzzles, request)
    if batch.is_one:
        batch.puzzle(0)._require_grid()
    results = Results(kind, batch, _native.Findings(request, batch.native, None))
    return results[0] if batch.is_one else results


def _check(puzzles: Any, first: bool, rules: Rules | None, timeout: float | None, max_nodes: int | None,
           threads: int | None) -> Result | Results[Result]:
    if type(puzzles) is str and rules is None and timeout is None and max_nodes is None and threads is None:
        result = check_quickly(puzzles, 1 if first else 2)
        if result is not None:
            return result
    return _answer(Result, "solve", puzzles, rules, timeout, max_nodes, threads, first=first)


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
    return _check(puzzles, False, rules, timeout, max_nodes, threads)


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
    return _check(puzzles, first, rules, timeout, max_nodes, threads)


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
    return _answer(Count, "count", puzzles, rules, timeout, max_nodes, threads, limit=limit or 0)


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
    return _answer(Rating, "rate", puzzles, rules, timeout, max_nodes, threads)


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
    return _answer(Repair, "repair", puzzles, rules, timeout, max_nodes, threads)


@overload
def explain(puzzles: Grid, *,  # type: ignore[misc]
            next: bool = ..., hint: bool = ..., current: Grid | None = ..., rules: Rules | None = ...,
            timeout: float | None = ..., max_nodes: int | None = ..., threads: int | None = ...) -> Explanation: ...


@overload
def explain(puzzles: Iterable[Grid], *, next: bool = ..., hint: bool = ..., rules: Rules | None = ...,
            timeout: float | None = ..., max_nodes: int | None = ...,
            threads: int | None = ...) -> Results[Explanation]: ...


def explain(puzzles: Any, *, next: bool = False, hint: bool = False, current: Grid | None = None,
            rules: Rules | None = None, timeout: float | None = None, max_nodes: int | None = None,
            threads: int | None = None) -> Explanation | Results[Explanation]:
    """Like `rate`, with the steps. `next` gives only the first, and no rating.

    `hint` gives the `mistakes` in a player's grid, or else the steps to its next digit. That grid is the
    field "current" of a puzzle from a file. For one puzzle, `current` gives it, and implies `hint`.
    """
    if current is not None:
        puzzles = Puzzle(puzzles, rules=rules)._with_current(current)
    result = _answer(Explanation, "explain", puzzles, rules, timeout, max_nodes, threads, next=next,
                     hint=hint or current is not None)
    if isinstance(result, Explanation) and result.verdict == "unique" and result.reason:
        raise InputError(result.reason)
    return result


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
    return _answer(Candidates, "candidates", puzzles, rules, timeout, max_nodes, threads)


@overload
def dedupe(puzzles: Iterable[Grid], *, against: Iterable[Grid] | None = ..., drop: Literal[False] = ...,
           rules: Rules | None = ..., threads: int | None = ...) -> list[Duplicate]: ...


@overload
def dedupe(puzzles: Iterable[Grid], *, against: Iterable[Grid] | None = ..., drop: Literal[True],
           rules: Rules | None = ..., threads: int | None = ...) -> list[Puzzle]: ...


def dedupe(puzzles: Any, *, against: Any = None, drop: bool = False, rules: Rules | None = None,
           threads: int | None = None) -> list[Duplicate] | list[Puzzle]:
    """Says of each puzzle whether it is a copy of an earlier one, or of one in the other set `against`.

    Classic 9x9 puzzles are compared up to symmetry, and others cell by cell. `drop` gives the puzzles without
    the copies instead. A malformed puzzle is no copy; in `against` it raises `InputError`.
    """
    request = make_request("dedupe", rules=rules, threads=threads)
    batch, others = Batch(puzzles, request), Batch([] if against is None else against, request)
    others.require_grids("against: puzzle")
    findings = _native.Findings(request, batch.native, others.native)
    found = (Duplicate._of(findings, position, batch.puzzle(position)) for position in range(len(batch.native)))
    if drop:
        return [one.puzzle for one in found if one.duplicate_of is None]
    return list(found)
