"""A puzzle, and the reading of files."""

from __future__ import annotations

import functools
import json
import math
import os
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeAlias, TypeVar, Union

from . import _native
from ._arguments import Path, Rules, existing_file, names, plain
from ._errors import InputError
from ._service import make_request

Grid: TypeAlias = Union[str, "Puzzle", Sequence[int | None], Sequence[Sequence[int | None]]]

_NO_DIGIT = 255
_Entry = TypeVar("_Entry")


class Puzzle:
    """A grid with its rules, and whatever its file said about it. Immutable.

    `grid` is text, on one line or several, or numbers, flat or in rows, with 0, -1, None or NaN for a
    blank. `str()` gives it on one line, and a notebook draws it. `ignore_fields` waives unread
    parts, such as a link's "ruleset".
    """

    _file: str | None = None
    _text: str

    def __init__(self, grid: Grid | Iterable[Any], *, rules: Rules | None = None, symbols: str | None = None,
                 ignore_fields: Iterable[str] = ()) -> None:
        reading = make_request("convert", rules=rules, symbols=symbols, ignore_fields=names(ignore_fields))
        self._record = _native.Batch([native_form(grid)], reading).at(0)
        self._file = grid._file if isinstance(grid, Puzzle) else None
        self._require_grid()

    @classmethod
    def _of(cls, record: _native.Record, file: str | None = None) -> Puzzle:
        puzzle = object.__new__(cls)
        puzzle._record, puzzle._file = record, file
        return puzzle

    @functools.cached_property
    def _record(self) -> _native.Record:
        """Only a puzzle from `of_sound_text` comes here, when it is first used."""
        return _native.Batch([self._text], None).at(0)

    def _with_clues(self, clues: str | None) -> Puzzle | None:
        return Puzzle._of(self._record.with_clues(clues)) if clues else None

    def _with_current(self, current: Grid) -> Puzzle:
        played = current._record.text().split()[0] if isinstance(current, Puzzle) else _as_json(current)
        return Puzzle._of(self._record.with_meta(json.dumps({**self.meta, "current": played})[1:-1]), self._file)

    def _require_grid(self) -> None:
        if self.error:
            raise InputError(self.error)

    @property
    def error(self) -> str | None:
        """The place and the cause, if the record is malformed. It then has no grid."""
        cause = self._record.error()
        return f"{self._file}, line {self.line}: {cause}" if cause and self._file else cause or None

    @property
    def warning(self) -> str | None:
        """Names the prose or drawings that were not read. With any, a verdict is mostly "undecided"."""
        return self._record.warning() or None

    @property
    def size(self) -> int:
        """The number of digits. On a square board that is also its side."""
        self._require_grid()
        return self._record.size()

    @property
    def grid(self) -> list[list[int]]:
        """The rows, with 0 for a blank, or -1 if 0 is a digit. Any extra cells make a last row."""
        self._require_grid()
        least = self._record.shape()[3]
        return self._in_rows([digit - 1 + least for digit in self._record.clues()])

    def _in_rows(self, cells: list[_Entry]) -> list[list[_Entry]]:
        rows, columns, _, _ = self._record.shape()
        area = rows * columns
        return [row for row in [*(cells[at:at + columns] for at in range(0, area, columns)), cells[area:]] if row]

    @property
    def rules(self) -> dict[str, Any]:
        """What differs from the classic rules."""
        return dict(json.loads(self._record.rules()))

    @property
    def solution(self) -> Puzzle | None:
        """The solution that came with it, from a file or from `generate`. A file's may be wrong."""
        return None if self.error else self._with_clues(self._record.claimed())

    @property
    def id(self) -> Any:
        """The id, name or key in its file, with its type."""
        return json.loads(self._record.id() or "null")

    @property
    def meta(self) -> dict[str, Any]:
        """The other fields of its record."""
        return dict(json.loads("{" + self._record.meta() + "}"))

    @property
    def line(self) -> int | None:
        """Where it begins in its file."""
        return self._record.line() or None

    def _identity(self) -> tuple[object, ...]:
        return self._record.clues(), tuple(self._record.candidates()), self._record.rules(), self.error

    def __eq__(self, other: object) -> bool:
        """Compares the clues, pencil marks and rules."""
        if not isinstance(other, Puzzle):
            return NotImplemented
        return self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __str__(self) -> str:
        return "# malformed" if self.error else self._record.text()

    def __repr__(self) -> str:
        if self.error:
            return f"<malformed Puzzle: {self.error}>"
        return f"Puzzle({str(self)!r}, rules={self.rules!r})" if self.rules else f"Puzzle({str(self)!r})"

    def _draw(self, filled: Puzzle | None = None, shaded: Sequence[int] = ()) -> str | None:
        if self.error:
            return None
        side = min(36 * self._record.shape()[1], 640)  # Or it would fill the notebook's width.
        svg = self._record.svg(filled._record.clues() if filled else b"", shaded)
        return svg.replace("<svg ", f'<svg width="{side}" height="{side}" ', 1)

    def _repr_svg_(self) -> str | None:
        return self._draw()


def of_sound_text(text: str) -> Puzzle:
    """Puts off reading the text, since most puzzles and solutions in results are never looked at."""
    puzzle = object.__new__(Puzzle)
    puzzle._text = text
    return puzzle


def _digit(cell: Any) -> int:
    if cell is None or cell in (-1, "", ".") or (isinstance(cell, float) and math.isnan(cell)):
        return 0
    number = int(cell) if isinstance(cell, str) and len(cell) <= 2 and cell.isdecimal() else cell
    is_digit = isinstance(number, (int, float)) and 0 <= number < _NO_DIGIT and number % 1 == 0
    return int(number) if is_digit else _NO_DIGIT


def _as_json(grid: Any) -> Any:
    grid = plain(grid)
    if isinstance(grid, (list, tuple)):
        return [_as_json(part) for part in grid]
    if isinstance(grid, float):
        return None if math.isnan(grid) else int(grid) if grid.is_integer() else grid
    if grid is None or isinstance(grid, (int, str)):
        return grid
    raise InputError(f"a value of type {type(grid).__name__} is no part of a grid")


def native_form(grid: Any) -> str | bytes | _native.Record:
    """One puzzle for a `_native.Batch`. What is no grid becomes a malformed record."""
    if isinstance(grid, Puzzle):
        return grid._record
    grid = plain(grid)
    if isinstance(grid, bytes):
        return grid.decode(errors="replace")
    if isinstance(grid, str):
        return grid
    if not isinstance(grid, (list, tuple)):
        return _native.Record(f"a value of type {type(grid).__name__} is no grid")
    cells = [plain(part) for part in grid]
    if cells and all(isinstance(row, str) and len(row) > 2 for row in cells):
        return "\n".join(cells)
    if cells and all(isinstance(row, (list, tuple)) for row in cells):
        for number, row in enumerate(cells, 1):
            if len(row) != len(cells):
                return _native.Record(f"row {number} has {len(row)} cells, but there are {len(cells)} rows")
        cells = [plain(cell) for row in cells for cell in row]
    return bytes(map(_digit, cells))


def read(path: Path, *, rules: Rules | None = None, symbols: str | None = None,
         puzzle_field: str | None = None, solution_field: str | None = None,
         ignore_fields: Iterable[str] = (), input_format: str = "auto") -> Iterator[Puzzle]:
    """The puzzles of any file that the command reads, one by one and in bounded memory.

    A malformed record keeps its place, as a puzzle with an `error`. A file that has no puzzle, or that
    cannot be read to its end, raises `InputError` after the records that it has.
    `ignore_fields` go to `meta`, and are not interpreted.
    """
    reading = make_request("convert", rules=rules, symbols=symbols, puzzle_field=puzzle_field,
                           solution_field=solution_field, ignore_fields=names(ignore_fields), input_format=input_format)
    return _stream(_native.Reader(existing_file(path), reading), os.fspath(path))


def _stream(reader: _native.Reader, name: str) -> Iterator[Puzzle]:
    while records := reader.read():
        for record in records:
            yield Puzzle._of(record, name)
