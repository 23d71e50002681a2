"""An exact-cover problem from a 0/1 matrix, without a loop over its entries."""

import warnings
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from ._errors import InputError
from ._model import Bounds, Model, list_costs, number_items

_ADVICE = "for a 0/1 matrix, use ExactCover.from_matrix"


class Rows(NamedTuple):
    """The arguments of `_native.Problem.of_rows`."""

    bounds: list[tuple[int, int]]
    secondary: int
    starts: list[int]
    items: list[int]
    costs: list[int]

    def as_model(self) -> Model:
        options = [[(item, 0) for item in self.items[start:end]] for start, end in zip(self.starts, self.starts[1:])]
        return Model(self.bounds, self.secondary, options, self.costs)


def read_matrix(matrix: Any, secondary: Sequence[Hashable], bounds: Mapping[Hashable, Bounds],
                costs: Any) -> tuple[list[Any], list[Hashable], Rows]:
    """The options' labels, the items with the primary ones first, and the rows."""
    import numpy
    ma: Any = numpy.ma  # It has no types.

    labels = names = None
    if _is_frame(matrix):
        if costs is None and "cost" in matrix.columns:
            costs, matrix = matrix["cost"], matrix.drop(columns="cost")
        labels, names = matrix.index.tolist(), matrix.columns.tolist()
        matrix = matrix.to_numpy(dtype=object, na_value=numpy.nan) if matrix.isna().any(axis=None) else matrix
    if hasattr(costs, "to_dict") and labels is not None:
        costs = costs.to_dict()  # A Series goes by its index, as it does in pandas.
    if hasattr(matrix, "tocoo"):
        cells = matrix.tocsr(copy=True)
        cells.sum_duplicates()
        cells.eliminate_zeros()
        cells = cells.tocoo()
        shape, rows, columns, values = cells.shape, cells.row, cells.col, cells.data
    else:
        try:
            cells = ma.filled(matrix, 0) if ma.isMaskedArray(matrix) else numpy.asarray(matrix)
        except ValueError as error:
            raise InputError("the rows of the matrix differ in length") from error
        if cells.ndim != 2:
            raise InputError(f"a matrix has 2 dimensions, not {cells.ndim}")
        shape, (rows, columns) = cells.shape, numpy.nonzero(numpy.broadcast_to(cells != 0, cells.shape))
        values = cells[rows, columns]
    labels = list(range(shape[0])) if labels is None else labels
    names = list(range(shape[1])) if names is None else names
    for wrong in numpy.flatnonzero(numpy.broadcast_to(values != 1, values.shape))[:1]:
        raise InputError(f"row {labels[rows[wrong]]!r}, column {names[columns[wrong]]!r} holds "
                         f"{values[wrong]}, not 0 or 1")
    if len(set(labels)) < len(labels):
        raise InputError("two rows have the same label")
    others = set(secondary)
    for item in others.difference(names):
        raise InputError(f"the matrix has no column {item!r}")
    primary = [name for name in names if name not in others]
    numbers, ranges = number_items(primary, [name for name in names if name in others], bounds)
    items = numpy.array([numbers[name] for name in names], dtype=numpy.int64)[columns]
    starts = numpy.searchsorted(rows, numpy.arange(shape[0] + 1))
    return labels, list(numbers), Rows(ranges, len(others), starts.tolist(), items.tolist(), list_costs(labels, costs))


def refuse_table(options: object) -> None:
    if _is_frame(options) or hasattr(options, "tocoo"):
        raise InputError(f"the options must be lists of items; {_ADVICE}")


def notice_matrix(rows: Collection[Sequence[Hashable]]) -> None:
    """Rows of 0 and 1 alone could be lists of the items 0 and 1, but hardly ever are."""
    widths = set(map(len, rows))
    if len(widths) != 1 or widths <= {0, 1} or not all(map(_are_bits, rows)):
        return
    if any(len(set(row)) < len(row) for row in rows):
        raise InputError(f"an option has item 0 or 1 twice; {_ADVICE}")
    warnings.warn(f"these rows are taken for lists of the items 0 and 1; {_ADVICE}", stacklevel=3)


def _are_bits(row: Iterable[Hashable]) -> bool:
    return all(entry in {0, 1} for entry in row)


def _is_frame(thing: object) -> bool:
    return hasattr(thing, "columns") and hasattr(thing, "to_numpy")
