#!/usr/bin/env python3
"""Times `gavotte.check` in a loop, with one line of a file in each call."""

import statistics
import sys
import time
from pathlib import Path

import gavotte

RUNS = 7


def main(path: str) -> None:
    puzzles = Path(path).read_text().split()
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        for puzzle in puzzles:
            gavotte.check(puzzle)
        times.append(time.perf_counter() - start)
    print(f"{1e6 * statistics.median(times) / len(puzzles):.2f} us a call")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: loop.py FILE")
    main(sys.argv[1])
