"""Numbers the items and colours of an exact-cover problem, and finds its mistakes."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from ._arguments import whole_number
from ._errors import InputError

Bounds: TypeAlias = int | tuple[int, int | None]

_LARGEST_BOUND = 2**31 - 1
_LARGEST_COST = 2**62


@dataclass(frozen=True)
class Coloured:
    """A secondary item in an option, which options of the same colour may share."""

    item: Hashable
    colour: Hashable


class Model(NamedTuple):
    """The arguments of `_native.Problem`. Checkpoints hold a fingerprint of their JSON."""

    bounds: list[tuple[int, int]]
    secondary: int
    options: list[list[tuple[int, int]]]
    costs: list[int]


def in_order(items: Iterable[Hashable]) -> tuple[Hashable, ...]:
    """A set's order changes from run to run, and would change the order of solutions and the shards."""
    return tuple(sorted(items, key=_order_key) if isinstance(items, (set, frozenset)) else items)


def _order_key(item: Hashable) -> tuple[object, ...]:
    if isinstance(item, (int, float)):
        return 0, item
    if isinstance(item, Coloured):
        return 1, _order_key(item.item), _order_key(item.colour)
    if isinstance(item, (tuple, frozenset)):
        return 2, [_order_key(part) for part in in_order(item)]
    return 3, repr(item)


def primary_items(options: Mapping[Hashable, Sequence[Hashable]], secondary: Sequence[Hashable],
                  bounds: Mapping[Hashable, Bounds]) -> list[Hashable]:
    """Those that are named anywhere, and are not secondary."""
    named = [entry for entries in options.values() for entry in entries if not isinstance(entry, Coloured)]
    others = set(secondary)
    return [item for item in dict.fromkeys([*named, *bounds]) if item not in others]


def number_items(primary: Sequence[Hashable], secondary: Sequence[Hashable],
                 bounds: Mapping[Hashable, Bounds]) -> tuple[dict[Hashable, int], list[tuple[int, int]]]:
    """The number of each item, and the bounds of the primary ones."""
    numbers: dict[Hashable, int] = {}
    for item in (*primary, *secondary):
        if item in numbers:
            raise InputError(f"item {item!r} is declared twice")
        numbers[item] = len(numbers)
    for item in bounds:
        if numbers.get(item, len(primary)) >= len(primary):
            raise InputError(f"item {item!r} has bounds, but is not primary")
    return numbers, [_range_of(item, bounds.get(item, 1)) for item in primary]


def list_costs(labels: Sequence[Hashable], costs: Any) -> list[int]:
    """From a mapping by label, a sequence in their order, or None."""
    if costs is None:
        return [0] * len(labels)
    if not isinstance(costs, Mapping):
        if len(costs) != len(labels):
            raise InputError(f"there are {len(costs)} costs for {len(labels)} options")
        costs = dict(zip(labels, costs))
    known = set(labels)
    for label in costs:
        if label not in known:
            raise InputError(f"there is a cost for {label!r}, but no such option")
    return [whole_number(f"the cost of option {label!r}", _as_int(costs[label]), -_LARGEST_COST, _LARGEST_COST)
            if label in costs else 0 for label in labels]


def make_model(options: Mapping[Hashable, Sequence[Hashable]], primary: Sequence[Hashable],
               secondary: Sequence[Hashable], bounds: Mapping[Hashable, Bounds], costs: Any) -> Model:
    numbers, ranges = number_items(primary, secondary, bounds)
    colours: dict[Hashable, int] = {}
    return Model(
        ranges, len(secondary),
        [_number_option(label, entries, numbers, len(primary), colours) for label, entries in options.items()],
        list_costs(list(options), costs))


def _as_int(number: Any) -> Any:
    """A frame or an array often holds whole numbers as floats."""
    return int(number) if isinstance(number, float) and number.is_integer() and abs(number) < 2**53 else number


def _range_of(item: Hashable, bounds: Bounds) -> tuple[int, int]:
    least, most = bounds if isinstance(bounds, Iterable) else (bounds, bounds)
    least = whole_number(f"the lower bound of item {item!r}", least, 0, _LARGEST_BOUND)
    if most is None:
        return least, _LARGEST_BOUND
    return least, whole_number(f"the upper bound of item {item!r}", most, least, _LARGEST_BOUND)


def _number_option(label: Hashable, entries: Sequence[Hashable], numbers: Mapping[Hashable, int],
                   first_secondary: int, colours: dict[Hashable, int]) -> list[tuple[int, int]]:
    numbered: dict[int, int] = {}
    for entry in entries:
        item, colour = entry, 0
        if isinstance(entry, Coloured):
            item, colour = entry.item, colours.setdefault(entry.colour, len(colours) + 1)
        number = numbers.get(item, -1)
        if colour and number < first_secondary:
            raise InputError(f"option {label!r} gives a colour to item {item!r}, which is not secondary")
        if number < 0:
            raise InputError(f"option {label!r} has the unknown item {item!r}")
        if number in numbered:
            raise InputError(f"option {label!r} has item {item!r} twice")
        numbered[number] = colour
    return list(numbered.items())
