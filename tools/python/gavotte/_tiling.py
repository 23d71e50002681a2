"""Packing pieces into a region of a lattice."""

import json
import os
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Any, Literal, overload

from ._arguments import Path, existing_file
from ._cover import ExactCover
from ._errors import InputError
from ._service import Answer, big_number, count_in, serve


@dataclass(frozen=True)
class Placement:
    """A piece in a packing. A cell is (row, column), or in a solid (layer, row, column), from 0."""

    name: str
    cells: tuple[tuple[int, ...], ...]


@dataclass(frozen=True, kw_only=True)
class Census:
    """From `tile`. The counts are None if `first` found a packing, and so did not count."""

    count: int | None
    distinct: int | None  #: Up to the turns, reflections and shifts of the region. None for a shard.
    packings: tuple[tuple[Placement, ...], ...]  #: No two are the same under symmetry.


@overload
def tile(puzzle: Path, *, form: None = ..., show: int = ..., first: bool = ..., rotations_only: bool = ...,
         problem: int = ..., shard: tuple[int, int] = ..., memo_megabytes: int = ..., timeout: float | None = ...,
         max_nodes: int | None = ..., threads: int | None = ...) -> Census: ...


@overload
def tile(puzzle: Path, *, form: Literal["text", "svg"], show: int = ..., first: bool = ..., pieces: bool = ...,
         rotations_only: bool = ..., problem: int = ..., shard: tuple[int, int] = ..., memo_megabytes: int = ...,
         timeout: float | None = ..., max_nodes: int | None = ..., threads: int | None = ...) -> str: ...


def tile(puzzle: Path, *, form: Literal["text", "svg"] | None = None, show: int = 1, first: bool = False,
         pieces: bool = False, rotations_only: bool = False, problem: int = 1, shard: tuple[int, int] = (1, 1),
         memo_megabytes: int = 1024, timeout: float | None = None, max_nodes: int | None = None,
         threads: int | None = None) -> Census | str:
    """Counts the ways to fill a region with pieces, and gives `show` of them. `first` finds one, and does not count.

    `puzzle` is the text of a file for `gavotte tile`, or a `pathlib.Path` to one. In a BurrTools file, `problem`
    picks one from 1; its distinct packings are assemblies, and whether they come apart is not tested.
    `rotations_only` counts mirror images as distinct. `shard=(k, n)` gives only part k of n of the `count`.

    `form` gives what the command draws instead, and with `pieces` that is the pieces and their names. A limit that
    runs out raises `UndecidedError`. Its `partial` is the drawing, or the census with a lower bound as its `count`
    if `distinct` is None.
    """
    if pieces and not form:
        raise InputError("pieces=True draws them, so it needs form='text' or form='svg'")
    answer = _ask(puzzle, format=form, show=show, first=first, pieces=pieces,
                  rotations_only=rotations_only, problem=problem, shard="/".join(map(str, shard)),
                  memo_megabytes=memo_megabytes, timeout=timeout, max_nodes=max_nodes, threads=threads)
    found: Census | str = answer.text if form else _census(answer.records)
    answer.require_decided(found)
    return found


class TilingCover(ExactCover[int]):
    """A tiling as an exact-cover problem with one solution for each packing, for other questions and for a cluster.

    The arguments are those of `tile`. The item of a cell is its tuple, and the others are strings. The first options
    are the `placements`, and any further ones each leave a cell empty.
    """

    def __init__(self, puzzle: Path, *, problem: int = 1) -> None:
        form = json.loads(_ask(puzzle, to="json", problem=problem).text)
        primary = [item if isinstance(item, dict) else {"name": item, "min": 1, "max": 1} for item in form["primary"]]
        bounds = {_item(item["name"]): (item["min"], item["max"]) for item in primary}
        options = [option if isinstance(option, dict) else {"items": option} for option in form["options"]]
        super().__init__([list(map(_item, option["items"])) for option in options], primary=bounds,
                         secondary=list(map(_item, form.get("secondary", []))), bounds=bounds)
        self._names = [option.get("name", "") for option in options]
        self.placements = tuple(Placement(name, tuple(item for item in items if isinstance(item, tuple)))
                                for name, items in zip(self._names, self.options.values()) if name)

    def packing(self, solution: Iterable[int]) -> tuple[Placement, ...]:
        """The pieces of a solution."""
        return tuple(self.placements[option] for option in solution if option < len(self.placements))


def _ask(puzzle: Path, **options: Any) -> Answer:
    return serve("tile", existing_file(puzzle) if isinstance(puzzle, os.PathLike) else puzzle, **options)


def _item(name: str) -> Hashable:
    """Only a cell has a comma in its name."""
    return tuple(map(int, name.split(","))) if "," in name else name


def _census(records: list[dict[str, Any]]) -> Census:
    counts = records[0]
    packings = (tuple(Placement(piece["name"], tuple(map(tuple, piece["cells"]))) for piece in record["pieces"])
                for record in records if "pieces" in record)
    return Census(count=count_in(counts) if counts.keys() & {"count", "at_least"} else None,
                  distinct=big_number(counts["distinct"]) if "distinct" in counts else None, packings=tuple(packings))
