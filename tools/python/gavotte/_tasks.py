"""What a cluster's workers run. Each task uses one thread, and returns what JSON can hold."""

import functools
import hashlib
import itertools
import json
from collections import Counter
from typing import Any

from . import _native
from ._cover import drain
from ._errors import Error, InputError
from ._puzzle import read
from ._service import count_in, make_request, serve
from ._sudoku import check

_PUZZLES_AT_ONCE = 16384


@functools.lru_cache(maxsize=1)
def _problem(model: bytes) -> _native.Problem:
    return _native.Problem(*json.loads(model))


def _part(shard: int, shards: int, split_version: int) -> str:
    if split_version != _native.SPLIT_VERSION:
        raise Error(f"a worker splits shards by version {_native.SPLIT_VERSION} and the client by version "
                    f"{split_version}, so their parts would not add up; install the same Gavotte on both")
    return f"{shard}/{shards}"


def count_shard(shard: int, model: bytes, shards: int, split_version: int, memo_megabytes: int) -> str:
    """In hexadecimal, since Python limits the length of a decimal number."""
    part = _part(shard, shards, split_version)
    answer = serve("cover count", _problem(model), shard=part, memo_megabytes=memo_megabytes, threads=1)
    return hex(count_in(answer.records[0]))


def list_shard(shard: int, model: bytes, shards: int, split_version: int) -> list[list[int]]:
    request = make_request("cover solve", shard=_part(shard, shards, split_version))
    return list(drain(_problem(model).stream(request)))


def digest_file(path: str) -> str:
    digest = hashlib.sha256()
    try:
        with open(path, "rb") as file:
            while block := file.read(1 << 20):
                digest.update(block)
    except OSError:
        return "unreadable"  # Checking it will give the cause.
    return digest.hexdigest()


def check_file(path: str, reading: dict[str, Any], limits: dict[str, Any]) -> dict[str, Any]:
    verdicts: Counter[str] = Counter()
    faults = []
    errors = []

    def puzzles() -> Any:
        try:
            yield from read(path, **reading)
        except (InputError, OSError) as error:
            errors.append(str(error))

    source = puzzles()
    while batch := list(itertools.islice(source, _PUZZLES_AT_ONCE)):
        results = check(iter(batch), threads=1, **limits)
        before, fresh = verdicts.total(), results.verdicts()
        verdicts.update(fresh)
        for position, verdict in enumerate(fresh):
            if verdict == "unique" and not results._findings.has_wrong_claim(position, batch[position]._record):
                continue
            found = results[position]
            faults.append({"index": before + position + 1, "line": found.puzzle.line, "id": found.puzzle.id,
                           "verdict": found.verdict, "claimed": found.claimed, "reason": found.reason})
    return {"verdicts": dict(verdicts), "faults": faults, "error": errors[0] if errors else None}
