"""Tells one puzzle from many, and hands them to C++."""

from collections.abc import Iterable, Mapping
from typing import Any

from . import _native
from ._arguments import plain
from ._errors import InputError
from ._puzzle import Puzzle, native_form

_SMALLEST_SIZE = 4
_LARGEST_SIZE = 25


class Batch:
    """The puzzles of one call."""

    def __init__(self, puzzles: Any, request: _native.Request) -> None:
        self._files: list[str | None] = []
        if hasattr(puzzles, "__array__"):
            import numpy  # Only those who have arrays need it.
            ma: Any = numpy.ma  # It has no types.
            if ma.isMaskedArray(puzzles):
                hidden, puzzles = ma.getmaskarray(puzzles), ma.getdata(puzzles)
                puzzles = numpy.where(hidden, 0 if puzzles.dtype.kind in "iuf" else numpy.array(None), puzzles)
            puzzles = numpy.asarray(puzzles)
            if puzzles.dtype.kind in "iuf" and puzzles.ndim > 0:
                self.is_one = puzzles.ndim == 1 or (puzzles.ndim == 2 and _is_square(*puzzles.shape))
                rows = _as_rows(puzzles[None] if self.is_one else puzzles)
                self.native = _native.Batch.of_array(rows, request)
                return
            puzzles = puzzles.tolist()
        if isinstance(puzzles, Mapping):
            raise InputError("a mapping is no puzzle; pass its puzzle, or its values()")
        if isinstance(puzzles, Iterable) and not isinstance(puzzles, (str, bytes)):
            puzzles = list(puzzles)
        self.is_one = not isinstance(puzzles, list) or _is_one_grid(puzzles)
        grids = [puzzles] if self.is_one else puzzles
        if set(map(type, grids)) != {str}:
            self._files = [grid._file if isinstance(grid, Puzzle) else None for grid in grids]
            grids = [native_form(grid) for grid in grids]
        self.native = _native.Batch(grids, request)

    def puzzle(self, position: int) -> Puzzle:
        return Puzzle._of(self.native.at(position), self._files[position] if self._files else None)

    def require_grids(self, noun: str) -> None:
        for position in range(len(self.native)):
            if error := self.puzzle(position).error:
                raise InputError(f"{noun} {position + 1}: {error}")


def _is_square(rows: int, columns: int) -> bool:
    return _SMALLEST_SIZE <= rows == columns <= _LARGEST_SIZE


def _is_cell(value: Any) -> bool:
    return value is None or isinstance(value, (int, float)) or (isinstance(value, str) and len(value) <= 2)


def _is_one_grid(parts: list[Any]) -> bool:
    if not 0 < len(parts) <= _LARGEST_SIZE**2:
        return False
    parts = [plain(part) for part in parts]
    if all(map(_is_cell, parts)):
        return len(parts) >= _SMALLEST_SIZE**2
    # Text of 16 or 25 characters is a whole puzzle, not a row.
    if all(isinstance(row, str) for row in parts):
        return len(parts) not in (16, 25) and all(_is_square(len(parts), len(row)) for row in parts)
    if not all(isinstance(row, (list, tuple)) and all(_is_cell(plain(cell)) for cell in row) for row in parts):
        return False
    longest = max(map(len, parts))
    return longest < _SMALLEST_SIZE**2 or _is_square(len(parts), longest)


def _as_rows(array: Any) -> Any:
    import numpy
    if array.ndim > 3 or (array.ndim == 3 and array.shape[1] != array.shape[2]):
        raise InputError(f"an array of the shape {array.shape} holds no square grids")
    readable = array.dtype.isnative and array.dtype.char in "Bbhilqd"
    rows = array.reshape(len(array), array.shape[1] ** (array.ndim - 1))
    rows = numpy.require(rows, None if readable else numpy.float64, ["C", "A"])
    return rows.view(rows.dtype.char)  # Which drops an explicit mark of the native byte order.
