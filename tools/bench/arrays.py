#!/usr/bin/python3
"""Time gavotte.check on a NumPy array beside the command, on files with one 9x9 puzzle a line.

Both use one thread and give a verdict for each puzzle. Needs the package: PYTHONPATH=build/python.
"""

import argparse
import statistics
import time
from pathlib import Path

import gavotte
import numpy
from compare import CHECK, VERDICT, answers, run

RUNS = 15  # The median counts.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    print("| File | Command, s | uint8 | int64 | Strings |\n|---|--:|--:|--:|--:|")
    for path in parser.parse_args().files:
        lines = path.read_text().split()
        digits = numpy.frombuffer("".join(lines).replace(".", "0").encode(), numpy.uint8).reshape(-1, 81) - ord("0")
        forms = [digits, digits.astype(numpy.int64), lines]
        expected = answers(CHECK, VERDICT, path)
        rounds = []
        for _ in range(RUNS):
            times = [run(CHECK, path, capture=False)[0]]
            for form in forms:
                start = time.perf_counter()
                verdicts = gavotte.check(form, threads=1).verdicts()
                times.append(time.perf_counter() - start)
                if verdicts != expected:
                    raise SystemExit(f"{path}: the verdicts differ")
            rounds.append(times)
        command, *others = (statistics.median(side) for side in zip(*rounds))
        print(f"| {path.stem} | {command:.3f} |", " | ".join(f"{seconds / command:.2f}" for seconds in others), "|")


if __name__ == "__main__":
    main()
