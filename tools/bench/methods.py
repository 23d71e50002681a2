#!/usr/bin/env python3
"""Compare the four ways of solving on one file of proper puzzles: methods.py FILE"""

import statistics
import subprocess
import sys

from compare import GAVOTTE

METHODS = {
    "Human ladder": ["rate"],
    "Backtracking": ["check", "--engine", "backtrack"],
    "Dancing Links": ["check", "--engine", "dlx"],
    "Kernel": ["check", "--engine", "simd"],
}


def main(path: str) -> None:
    print("| Method | Mean time, µs | Mean nodes | Most nodes |\n|---|--:|--:|--:|")
    for name, arguments in METHODS.items():
        command = [str(GAVOTTE), *arguments, path, "--threads", "1", "--format", "csv", "--fields", "nodes,seconds"]
        lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()[1:]
        nodes, seconds = zip(*(map(float, line.split(",")) for line in lines))
        print(f"| {name} | {1e6 * statistics.mean(seconds):.1f} | {statistics.mean(nodes):.1f} | {max(nodes):.0f} |")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
