"""Packing polyominoes and polycubes into a region."""

import os
from dataclasses import dataclass
from typing import Any, Literal, overload

from ._arguments import Path, existing_file
from ._service import big_number, count_in, serve


@dataclass(frozen=True)
class Placement:
    """A piece in a packing. A cell is (row, column), or in a solid (layer, row, column), from 0."""

    name: str
    cells: tuple[tuple[int, ...], ...]


@dataclass(frozen=True, kw_only=True)
class Census:
    """From `tile`. The counts are None if `first` found a packing, and so did not count."""

    count: int | None
    distinct: int | None  #: Up to the turns and reflections of the region.
    packings: tuple[tuple[Placement, ...], ...]  #: No two are the same under symmetry.


@overload
def tile(puzzle: Path, *, form: None = ..., show: int = ..., first: bool = ..., timeout: float | None = ...,
         max_nodes: int | None = ..., threads: int | None = ...) -> Census: ...


@overload
def tile(puzzle: Path, *, form: Literal["text", "svg"], show: int = ..., first: bool = ...,
         timeout: float | None = ..., max_nodes: int | None = ..., threads: int | None = ...) -> str: ...


def tile(puzzle: Path, *, form: Literal["text", "svg"] | None = None, show: int = 1, first: bool = False,
         timeout: float | None = None, max_nodes: int | None = None, threads: int | None = None) -> Census | str:
    """Counts the ways to fill a region with pieces, and gives `show` of them. `first` finds one, and does not count.

    `puzzle` is the text of a file for `gavotte tile`, or a `pathlib.Path` to one. `form` gives what the command
    draws instead. A limit that runs out raises `UndecidedError`. Its `partial` is the drawing, or the census with
    a lower bound as its `count` if `distinct` is None.
    """
    answer = serve("tile", existing_file(puzzle) if isinstance(puzzle, os.PathLike) else puzzle, format=form,
                   show=show, first=first, timeout=timeout, max_nodes=max_nodes, threads=threads)
    found: Census | str = answer.text if form else _census(answer.records)
    answer.require_decided(found)
    return found


def _census(records: list[dict[str, Any]]) -> Census:
    counts = records[0]
    packings = (tuple(Placement(piece["name"], tuple(map(tuple, piece["cells"]))) for piece in record["pieces"])
                for record in records if "pieces" in record)
    return Census(count=count_in(counts) if counts.keys() & {"count", "at_least"} else None,
                  distinct=big_number(counts["distinct"]) if "distinct" in counts else None, packings=tuple(packings))
