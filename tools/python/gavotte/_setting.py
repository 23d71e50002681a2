"""Making puzzles."""

import math
import secrets
from collections.abc import Iterable
from typing import overload

from ._arguments import Rules, names, whole_number
from ._errors import InputError, UndecidedError
from ._puzzle import Grid, Puzzle
from ._service import make_request


def _range_of_clues(clues: int | tuple[int, int]) -> str:
    ends = clues if isinstance(clues, (tuple, list)) else (clues, clues)
    if len(ends) != 2:
        raise InputError(f"clues must be a number, or a range like (36, 40), not {clues!r}")
    return "-".join(str(whole_number("clues", end, 0)) for end in ends)


@overload
def generate(count: None = ..., *, seed: int | None = ..., size: int | None = ..., rules: Rules | None = ...,
             symmetry: str = ..., grade: str | None = ..., rating: tuple[float, float] | None = ...,
             techniques: Iterable[str] = ..., max_attempts: int = ..., timeout: float | None = ...,
             threads: int | None = ..., pattern: Grid | None = ..., variant: str = ...,
             clues: int | tuple[int, int] | None = ...) -> Puzzle: ...


@overload
def generate(count: int, *, seed: int | None = ..., size: int | None = ..., rules: Rules | None = ...,
             symmetry: str = ..., grade: str | None = ..., rating: tuple[float, float] | None = ...,
             techniques: Iterable[str] = ..., max_attempts: int = ..., timeout: float | None = ...,
             threads: int | None = ..., pattern: Grid | None = ..., variant: str = ...,
             clues: int | tuple[int, int] | None = ...) -> list[Puzzle]: ...


def generate(count: int | None = None, *, seed: int | None = None, size: int | None = None,
             rules: Rules | None = None, symmetry: str = "none", grade: str | None = None,
             rating: tuple[float, float] | None = None, techniques: Iterable[str] = (), max_attempts: int = 20_000,
             timeout: float | None = 60, threads: int | None = None, pattern: Grid | None = None,
             variant: str = "none", clues: int | tuple[int, int] | None = None) -> Puzzle | list[Puzzle]:
    """One new proper puzzle, or a list of `count`. A seed gives the same puzzles as it does in the command.

    The solution must use all of `techniques`. After `max_attempts` misses in a row, or `timeout` seconds
    without a new puzzle, it raises `UndecidedError`. `pattern` is a grid that is not blank just where clues are
    wanted. `clues` is their number, or a range like (36, 40). `variant` may be "killer", "jigsaw", "kenken",
    "samurai" or another layout of overlapping grids. `size` is by default that of the pattern, 6 for a KenKen,
    or else 9.
    """
    wanted = whole_number("count", 1 if count is None else count, 0)
    if rating is not None and (not isinstance(rating, (tuple, list)) or len(rating) != 2):
        raise InputError(f"rating must be a range like (3.0, 4.4), not {rating!r}")
    if pattern is not None and not isinstance(pattern, str):
        pattern = "".join("X" if clue else "." for row in Puzzle(pattern).grid for clue in row)
    request = make_request(
        "generate", count=wanted or None, seed=secrets.randbits(64) if seed is None else seed, size=size, rules=rules,
        symmetry=symmetry, grade=grade, rating=rating and "{}-{}".format(*rating), technique=names(techniques),
        pattern=pattern, variant=variant, max_attempts=max_attempts, timeout=math.inf if timeout is None else timeout,
        threads=threads, clues=None if clues is None else _range_of_clues(clues))
    made = list(map(Puzzle._of, request.generate())) if wanted else []
    if len(made) < wanted:
        raise UndecidedError(f"gave up after {len(made)} of {wanted} puzzles; "
                             "ask for less, or raise max_attempts or timeout", made)
    return made[0] if count is None else made
