"""Check, solve, rate, repair and make Sudoku puzzles, and solve any exact-cover problem.

    >>> import gavotte
    >>> gavotte.check("12..34........2.").verdict
    'multiple'
    >>> gavotte.ExactCover(["a", "b", "ab"]).count()
    2

`gavotte.cluster` spreads such work over many machines.
"""

from . import _native
from ._book import book
from ._cover import Cheapest, Conflict, ExactCover
from ._diagram import Diagram
from ._errors import CheckpointError, Error, InputError, UndecidedError
from ._model import Coloured
from ._puzzle import Puzzle, read
from ._results import Candidates, Change, Count, Duplicate, Explanation, Fix, Rating, Repair, Result, Results, Step
from ._setting import generate
from ._sudoku import candidates, check, count, dedupe, explain, rate, repair, solve
from ._tiling import Census, Placement, TilingCover, tile

__version__: str = _native.VERSION

__all__ = [
    "Candidates", "Census", "Change", "Cheapest", "CheckpointError", "Coloured", "Conflict", "Count", "Diagram",
    "Duplicate", "Error", "ExactCover", "Explanation", "Fix", "InputError", "Placement", "Puzzle", "Rating", "Repair",
    "Result", "Results", "Step", "TilingCover", "UndecidedError",
    "book", "candidates", "check", "count", "dedupe", "explain", "generate", "rate", "read", "repair", "solve", "tile",
]

# Tracebacks then name the public place.
for _error in CheckpointError, Error, InputError, UndecidedError:
    _error.__module__ = __name__
