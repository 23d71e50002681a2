"""Asks the C++ service, which has the commands and their options."""

from typing import Any, NamedTuple

from . import _native
from ._arguments import rules_as_json
from ._errors import UndecidedError


class Answer(NamedTuple):
    records: list[dict[str, Any]]  # As the command writes them, unless a format was asked for.
    text: str
    exceeded: str  # The limit that ran out, if one did.
    lower_bound: int | None

    def require_decided(self, partial: object = None) -> None:
        require_decided(self.exceeded, partial, self.lower_bound)


def make_request(command: str, **options: Any) -> _native.Request:
    """An option that is None keeps its default, and a wrong one raises `InputError`."""
    if options.get("rules") is not None:
        options["rules"] = rules_as_json(options["rules"])
    return _native.Request(command, options)


def serve(command: str, subject: _native.Problem | str | bytes, **options: Any) -> Answer:
    """`subject` is a problem, the text of an input, or as bytes its path."""
    return Answer(*make_request(command, **options).serve(subject))


def require_decided(exceeded: str, partial: object = None, lower_bound: int | None = None) -> None:
    if exceeded:
        raise UndecidedError(f"undecided: out of {exceeded}", partial, lower_bound)


def big_number(digits: str) -> int:
    """`int` alone refuses thousands of digits."""
    if len(digits) < 600:
        return int(digits)
    import decimal  # It is slow to load, and seldom needed.
    return int(decimal.Decimal(digits))


def count_in(record: dict[str, Any]) -> int:
    """The record's count, or if it is undecided its lower bound."""
    return big_number(record["count"] if "count" in record else record["at_least"])
