"""The package's exceptions."""

from typing import Any


class Error(Exception):
    """The base of all of them."""


class InputError(Error, ValueError):
    """A puzzle, problem, file or argument makes no sense. The message gives the place."""


class CheckpointError(Error):
    """A checkpoint is of another job, damaged, too new, or in use."""


class UndecidedError(Error):
    """A limit ran out before there was an answer. `partial` is what was found until then.

    After `ExactCover.best`, no solution costs less than `lower_bound`.
    """

    def __init__(self, message: str, partial: Any = None, lower_bound: int | None = None) -> None:
        super().__init__(message)
        self.partial = partial
        self.lower_bound = lower_bound
