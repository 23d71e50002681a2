"""Checks and converts the arguments that many calls share."""

import json
import operator
import os
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from ._errors import InputError

Path: TypeAlias = str | os.PathLike[str]
Rules: TypeAlias = Mapping[str, Any]


def whole_number(name: str, value: int, least: int, most: int = 2**64 - 1) -> int:
    if not hasattr(value, "__index__") or not least <= value <= most:
        raise InputError(f"{name} must be a whole number from {least} to {most}, not {value!r}")
    return operator.index(value)


def plain(value: Any) -> Any:
    """Turns NumPy's arrays and numbers into Python's, and `pandas.NA` and a masked cell into None."""
    if type(value).__name__ == "NAType":
        return None
    return value.tolist() if hasattr(value, "tolist") else value


def names(given: Iterable[str]) -> list[str]:
    """A string is a list with commas, as on the command line."""
    return given.split(",") if isinstance(given, str) else list(given)


def rules_as_json(rules: Rules | None) -> str | None:
    return None if rules is None else json.dumps(rules, default=plain)


def existing_file(path: Path) -> bytes:
    """Raises Python's own errors for a file that is not there."""
    os.stat(path)
    return os.fsencode("./-" if os.fspath(path) == "-" else path)  # Not standard input.
