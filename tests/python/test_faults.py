"""Forks, lack of memory, and arrays with more in them than numbers."""

import subprocess
import sys
import unittest

import gavotte
import numpy
import pandas
from gavotte import _tasks
from harness import PUZZLE, SANITIZED, SOLUTION

FORK = """
import os, sys, models
paused = iter(models.queens(8))
next(paused)
if os.fork() == 0:
    try:
        next(paused)
    except RuntimeError:
        sys.exit(models.queens(6).count(threads=1))
assert os.waitstatus_to_exitcode(os.wait()[1]) == 4 and len(list(paused)) == 91
"""

LITTLE_MEMORY = """
import resource, gavotte, numpy
problem = gavotte.ExactCover.from_matrix(numpy.random.default_rng(1).random((30_000, 60)) < 0.1)
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
failures = 0
for spare in range(0, 48 << 20, 1 << 20):
    resource.setrlimit(resource.RLIMIT_AS, (used + spare, resource.RLIM_INFINITY))
    try:
        problem.count(threads=2, timeout=0.02)
    except MemoryError:
        failures += 1
    except gavotte.UndecidedError:
        pass
assert failures > 0
"""


class FaultTest(unittest.TestCase):
    @unittest.skipIf(SANITIZED, "the sanitizers allow neither")
    def test_a_fork_and_running_out_of_memory(self):
        for script in FORK, LITTLE_MEMORY:
            self.assertEqual(subprocess.run([sys.executable, "-B", "-c", script], timeout=200).returncode, 0)

    def test_masks_byte_orders_and_missing_values(self):
        full = numpy.array(list(map(int, SOLUTION))).reshape(9, 9)
        hidden = numpy.array([cell == "." for cell in PUZZLE]).reshape(9, 9)
        masked = numpy.ma.array(full, mask=hidden)
        frame = pandas.DataFrame(full, dtype="Int64").mask(hidden)
        grids = [masked, masked.astype(str), frame, frame.to_numpy().tolist(), list(masked)]
        grids += [masked.filled(0).astype(numpy.dtype("i4").newbyteorder(order)) for order in "<>"]
        for grid in grids:
            self.assertEqual(str(gavotte.check(grid).puzzle), PUZZLE)
        self.assertEqual(str(gavotte.check(numpy.ma.stack([masked] * 2))[1].puzzle), PUZZLE)
        self.assertEqual(str(gavotte.Puzzle(masked)), PUZZLE)

    def test_a_worker_with_another_split_refuses(self):
        self.assertRaisesRegex(gavotte.Error, "would not add up", _tasks.count_shard, 1, b"", 2, 0, 1)
        self.assertRaisesRegex(gavotte.Error, "would not add up", _tasks.list_shard, 1, b"", 2, 0)
