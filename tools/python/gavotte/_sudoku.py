"""The questions about puzzles, and the generator."""

import secrets
import warnings
from collections.abc import Callable, Iterable
from typing import Any, overload

from . import _native
from ._arguments import Rules, make_budget, names, rules_as_json, whole_number
from ._batch import Batch
from ._errors import InputError, UndecidedError
from ._puzzle import Grid, Puzzle
from ._results import Count, Rating, Repair, Result, Results, ResultT, check_quickly


def _answer(kind: type[ResultT], puzzles: Any, rules: Rules | None,
            ask: Callable[[_native.Batch], _native.Findings]) -> ResultT | Results[ResultT]:
    batch = Batch(puzzles, rules)
    if batch.is_one:
        batch.puzzle(0)._require_grid()
    findings = ask(batch.native)
    if warned := findings.warned():
        more = f", as with {len(warned) - 1} more" if len(warned) > 1 else ""
        warnings.warn(f"puzzle {warned[0] + 1}: {batch.puzzle(warned[0]).warning}{more}", stacklevel=3)
    results = Results(kind, batch, findings)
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
def generate(count: None = ..., *, seed: int | None = ..., size: int = ..., rules: Rules | None = ...,
             symmetry: str = ..., grade: str | None = ..., rating: tuple[float, float] | None = ...,
             techniques: Iterable[str] = ..., max_attempts: int = ..., timeout: float | None = ...,
             threads: int | None = ...) -> Puzzle: ...


@overload
def generate(count: int, *, seed: int | None = ..., size: int = ..., rules: Rules | None = ..., symmetry: str = ...,
             grade: str | None = ..., rating: tuple[float, float] | None = ..., techniques: Iterable[str] = ...,
             max_attempts: int = ..., timeout: float | None = ..., threads: int | None = ...) -> list[Puzzle]: ...


def generate(count: int | None = None, *, seed: int | None = None, size: int = 9, rules: Rules | None = None,
             symmetry: str = "none", grade: str | None = None, rating: tuple[float, float] | None = None,
             techniques: Iterable[str] = (), max_attempts: int = 20_000, timeout: float | None = 60,
             threads: int | None = None) -> Puzzle | list[Puzzle]:
    """One new proper puzzle, or a list of `count`. A seed gives the same puzzles as it does in the command.

    The solution must use all of `techniques`. After `max_attempts` misses in a row, or `timeout` seconds
    without a new puzzle, it raises `UndecidedError`.
    """
    wanted = whole_number("count", 1 if count is None else count, 0)
    if rating is not None and (not isinstance(rating, (tuple, list)) or len(rating) != 2):
        raise InputError(f"rating must be a range like (3.0, 4.4), not {rating!r}")
    recipe = _native.Recipe(secrets.randbits(64) if seed is None else whole_number("seed", seed, 0),
                            whole_number("size", size, 4, 25), rules_as_json(rules), symmetry, grade, rating,
                            names(techniques))
    budget = make_budget(timeout, None, threads)
    made = list(map(Puzzle._of, recipe.generate(wanted, whole_number("max_attempts", max_attempts, 1), budget)))
    if len(made) < wanted:
        raise UndecidedError(f"gave up after {len(made)} of {wanted} puzzles; "
                             "ask for less, or raise max_attempts or timeout", made)
    return made[0] if count is None else made
