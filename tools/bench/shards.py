#!/usr/bin/env python3
"""Time every shard of the n-queens count, and give the speed-up that their balance allows.

Each shard is a whole process on one thread, one after the other. The median of three runs counts.
Shards use no symmetry, so neither does the count in one piece.
"""

import argparse
import heapq
import statistics
import subprocess
import time

from compare import GAVOTTE


def queens(n: int) -> str:
    primary = [f"{kind}{i}" for i in range(n) for kind in "rc"]
    secondary = [f"{kind}{i}" for i in range(2 * n - 1) for kind in "ab"]
    options = [f"r{r} c{c} a{r + c} b{r - c + n - 1}" for r in range(n) for c in range(n)]
    return "\n".join([" ".join([*primary, "|", *secondary]), *options])


def count(problem: str, shard: int, shards: int) -> tuple[int, float]:
    times = []
    for _ in range(3):
        start = time.perf_counter()
        done = subprocess.run([GAVOTTE, "cover", "count", "--threads", "1", "--no-symmetry",
                               "--shard", f"{shard}/{shards}"],
                              input=problem, text=True, capture_output=True, check=True)
        times.append(time.perf_counter() - start)
    return int(done.stdout), statistics.median(times)


def finish_time(times: tuple[float, ...], workers: int) -> float:
    """If each shard goes, in order, to the first worker that is free."""
    free_at = [0.0] * workers
    for seconds in times:
        heapq.heapreplace(free_at, free_at[0] + seconds)
    return max(free_at)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--queens", type=int, default=16)
    parser.add_argument("--shards", type=int, default=1000)
    arguments = parser.parse_args()
    problem = queens(arguments.queens)
    solutions, whole = count(problem, 1, 1)
    counts, times = zip(*(count(problem, shard + 1, arguments.shards) for shard in range(arguments.shards)))
    if sum(counts) != solutions:
        raise SystemExit(f"the shards have {sum(counts)} solutions, not {solutions}")
    print(f"{solutions} solutions: {whole:.2f} s in one piece, {sum(times):.2f} s in shards")
    print(f"A shard: least {min(times):.4f} s, mean {statistics.mean(times):.4f} s, most {max(times):.4f} s")
    for workers in 10, 100, 1000:
        print(f"{workers} workers: {whole / finish_time(times, workers):.1f} times one")


if __name__ == "__main__":
    main()
