"""Counts, enumerates and checks on a Dask cluster. Needs `gavotte[dask]`, and Gavotte on every worker.

Each call takes `checkpoint`, a file that keeps the finished parts: run it again, and it resumes. It calls
`progress(done, total)` as parts finish; by default a terminal or a notebook gets a bar.
"""

from __future__ import annotations

import contextlib
import hashlib
import os
import sys
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

try:
    import distributed
except ImportError as missing:
    raise ImportError("gavotte.cluster needs Dask: install gavotte[dask], or python3-distributed") from missing

from . import _native, _tasks
from ._arguments import Path, Rules, names, rules_as_json, whole_number
from ._checkpoint import Checkpoint, compact_json
from ._cover import ExactCover, Label
from ._results import Verdict
from ._service import make_request

__all__ = ["Fault", "FileReport", "check_files", "count", "solutions"]

_Progress: TypeAlias = Callable[[int, int], object]


@dataclass(frozen=True, kw_only=True)
class Fault:
    """A puzzle that is not proved proper, or whose claimed solution is wrong."""

    index: int  #: In its file, from 1.
    line: int
    id: Any
    verdict: Verdict
    claimed: Literal["correct", "wrong"] | None
    reason: str | None


@dataclass(frozen=True, kw_only=True)
class FileReport:
    """What `check_files` found in one file."""

    path: str
    verdicts: dict[Verdict, int]
    faults: list[Fault]
    error: str | None  #: Why it has no puzzle, or could not be read to its end.


def count(client: distributed.Client, problem: ExactCover[Any], *, shards: int = 1000, memo_megabytes: int = 256,
          checkpoint: Path | None = None, progress: _Progress | None = None) -> int:
    """The exact number of solutions, or of a `TilingCover`'s packings. Each running shard may use `memo_megabytes`."""
    make_request("cover count", memo_megabytes=memo_megabytes)  # Refuses a wrong one before any worker does.
    counts = _run_shards(client, problem, shards, "count", checkpoint, progress, _tasks.count_shard, memo_megabytes)
    return sum(int(digits, 16) for digits in counts)


def solutions(client: distributed.Client, problem: ExactCover[Label], *, shards: int = 1000,
              checkpoint: Path | None = None, progress: _Progress | None = None) -> Iterator[list[Label]]:
    """Every solution, shard by shard. A resumed run begins with the first again. A shard must fit in memory."""
    with contextlib.closing(_run_shards(client, problem, shards, "solutions", checkpoint, progress,
                                        _tasks.list_shard)) as lists:
        for found in lists:
            yield from map(problem._labelled, found)


def check_files(client: distributed.Client, paths: Iterable[Path], *, rules: Rules | None = None,
                symbols: str | None = None, puzzle_field: str | None = None, solution_field: str | None = None,
                timeout: float | None = None, max_nodes: int | None = None, checkpoint: Path | None = None,
                progress: _Progress | None = None, ignore_fields: Iterable[str] = ()) -> list[FileReport]:
    """Checks each file on one worker, which must see it under the same path. The limits are for each puzzle."""
    files = [os.path.abspath(path) for path in ([paths] if isinstance(paths, (str, os.PathLike)) else paths)]
    # A wrong argument is the caller's fault, not that of every file.
    make_request("check", rules=rules, symbols=symbols, timeout=timeout, max_nodes=max_nodes)
    reading: dict[str, Any] = dict(rules=rules, symbols=symbols, puzzle_field=puzzle_field,
                                   solution_field=solution_field)
    if ignored := names(ignore_fields):  # Only then, since checkpoints have a fingerprint of these.
        reading["ignore_fields"] = ignored
    limits = dict(timeout=timeout, max_nodes=max_nodes)
    dask: Any = client
    digests = [] if checkpoint is None else dask.gather(dask.map(_tasks.digest_file, files, pure=False))
    fingerprint = _fingerprint([files, digests, dict(reading, rules=rules_as_json(rules)), limits])
    with contextlib.closing(Checkpoint(checkpoint, "check", fingerprint, len(files))) as store:
        found = _run(dask, store, files, progress, _tasks.check_file, reading, limits)
        return [FileReport(path=path, verdicts=report["verdicts"], error=report["error"],
                           faults=[Fault(**fault) for fault in report["faults"]])
                for report, path in zip(found, files)]


def _fingerprint(facts: object) -> str:
    return "sha256:" + hashlib.sha256(compact_json(facts)).hexdigest()


def _run_shards(dask: Any, problem: ExactCover[Any], shards: int, job: str, checkpoint: Path | None,
                progress: _Progress | None, task: Callable[..., object], *more: object) -> Generator[Any, None, None]:
    shards = whole_number("shards", shards, 1, 2**32 - 1)
    fingerprint = _fingerprint([problem._model, _native.SPLIT_VERSION, shards])
    with contextlib.closing(Checkpoint(checkpoint, job, fingerprint, shards)) as store:
        # As the result of a task it is sent once and, unlike scattered data, outlives its worker.
        model = dask.submit(bytes, compact_json(problem._model), pure=False)
        yield from _run(dask, store, range(1, shards + 1), progress, task, model, shards, _native.SPLIT_VERSION, *more)


def _run(dask: Any, store: Checkpoint, parts: Sequence[object], progress: _Progress | None,
         task: Callable[..., object], *arguments: object) -> Iterator[Any]:
    """Gives `task(part, *arguments)` for each part, in order. Dask reruns the tasks of a worker that dies."""
    report = progress or _show_progress
    report(len(store), len(parts))
    numbers = {dask.submit(task, part, *arguments, pure=False, priority=-number): number
               for number, part in enumerate(parts, 1) if number not in store}
    try:
        finished = distributed.as_completed(numbers, loop=dask.loop)
        for number in range(1, len(parts) + 1):
            while number not in store:
                future = next(finished)
                store.add(numbers[future], future.result())
                del numbers[future]  # Which frees the worker's copy.
                report(len(store), len(parts))
            yield store[number]
    finally:
        if numbers and dask.status == "running":
            dask.cancel(list(numbers))


def _show_progress(done: int, total: int) -> None:
    width = 30
    if total > 0 and (sys.stderr.isatty() or "ipykernel" in sys.modules):
        print(f"\r[{'#' * (width * done // total):{width}}] {done} of {total}",
              end="\n" if done == total else "", file=sys.stderr, flush=True)
