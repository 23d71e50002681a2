#!/usr/bin/env python3
"""Time gavotte beside a peer on the same files, and check that they agree.

In each command {} stands for the file; without it the file is standard input.
The answers of a command are the matches of its pattern in all that it prints.

  compare.py --peer 'other-solver {}' puzzles.txt
  compare.py --ours 'build/gavotte cover count {}' --ours-answer '^(\\d+) solution' \\
             --peer dlx1 --peer-answer 'Altogether (\\d+)' queens.dlx
"""

import argparse
import re
import shlex
import statistics
import subprocess
import sys
import time
from pathlib import Path

GAVOTTE = Path(__file__).resolve().parents[2] / "build" / "gavotte"
CHECK = f"{shlex.quote(str(GAVOTTE))} check {{}} --threads 1 --format csv --fields verdict"
VERDICT = r"^(unique|multiple|unsolvable|[012])$"
VERDICT_OF_COUNT = {"0": "unsolvable", "1": "unique", "2": "multiple"}


def run(command: str, path: Path, capture: bool) -> tuple[float, str]:
    """The whole-process time, and the output if it is wanted."""
    words = [word.replace("{}", str(path)) for word in shlex.split(command)]
    sink = subprocess.PIPE if capture else subprocess.DEVNULL
    with path.open("rb") as source:
        start = time.perf_counter()
        done = subprocess.run(words, stdin=source, stdout=sink, stderr=sink, check=False)
        seconds = time.perf_counter() - start
    if done.returncode not in (0, 1):
        sys.exit(f"exit code {done.returncode} from {shlex.join(words)}")
    return seconds, (done.stdout + b"\n" + done.stderr).decode(errors="replace") if capture else ""


def answers(command: str, pattern: str, path: Path) -> list[str]:
    found = re.findall(pattern, run(command, path, capture=True)[1], re.MULTILINE)
    return [VERDICT_OF_COUNT.get(answer, answer) for answer in found]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--peer", required=True, help="the peer's command")
    parser.add_argument("--ours", default=CHECK, help="our command (default: check on one thread)")
    parser.add_argument("--peer-answer", default=VERDICT, help="default: a verdict or 0, 1, 2 a line")
    parser.add_argument("--ours-answer", default=VERDICT)
    parser.add_argument("--runs", type=int, default=5, help="the median of so many counts")
    return parser.parse_args()


def main() -> int:
    arguments = parse_arguments()
    ratios = []
    print("| File | Answers | Ours, s | Peer, s | Ratio |\n|---|--:|--:|--:|--:|")
    for path in arguments.files:
        ours = answers(arguments.ours, arguments.ours_answer, path)
        if not ours or ours != answers(arguments.peer, arguments.peer_answer, path):
            print(f"{path}: the answers differ, or there are none", file=sys.stderr)
            return 1
        # Turn about, so that a slow spell of the machine hits both.
        times = [(run(arguments.ours, path, False)[0], run(arguments.peer, path, False)[0])
                 for _ in range(arguments.runs)]
        our_time, peer_time = (statistics.median(side) for side in zip(*times))
        ratios.append(peer_time / our_time)
        print(f"| {path.stem} | {len(ours)} | {our_time:.3f} | {peer_time:.3f} | {ratios[-1]:.2f} |",
              flush=True)
    print(f"\nGeometric mean: {statistics.geometric_mean(ratios):.2f}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
