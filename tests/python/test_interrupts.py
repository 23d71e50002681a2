"""Long calls let other threads run, and stop on Ctrl-C."""

import os
import signal
import subprocess
import sys
import threading

import gavotte
from harness import EMPTY, PUZZLE, CommandTest
from models import uneven_triples


class InterruptTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.addCleanup(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler))

    def interrupt(self, endless_call):
        # The timer is Python code, so it can fire only if the call has released the GIL.
        timer = threading.Timer(0.1, os.kill, [os.getpid(), signal.SIGINT])
        with self.assertRaises(KeyboardInterrupt):
            timer.start()
            endless_call()
        timer.join()
        self.assertEqual(gavotte.check(PUZZLE).verdict, "unique")

    def test_puzzles(self):
        self.interrupt(lambda: gavotte.count(EMPTY, limit=None))
        self.interrupt(lambda: gavotte.count([EMPTY] * 100_000, limit=None))
        self.interrupt(lambda: gavotte.rate([PUZZLE] * 2_000_000))
        self.interrupt(lambda: gavotte.repair(["." * 625] * 1000))
        self.interrupt(lambda: gavotte.generate(1000, size=25, timeout=None))

    def test_cover(self):
        problem = uneven_triples(23)
        for call in (problem.count, problem.first, problem.best, problem.why, problem.marginals, problem.sample,
                     problem.diagram, lambda: list(problem)):
            self.interrupt(call)

    def test_reading_a_silent_pipe(self):
        os.mkfifo(self.folder / "pipe")
        self.addCleanup(os.close, os.open(self.folder / "pipe", os.O_RDWR))
        self.interrupt(lambda: list(gavotte.read(self.folder / "pipe")))
        self.interrupt(lambda: gavotte.ExactCover.read(self.folder / "pipe"))

    def test_exit_while_daemon_threads_search(self):
        script = """
import threading, time, gavotte, models
paused = iter(models.queens(20))
next(paused)
for work in lambda: list(models.uneven_triples(23)), lambda: all(iter(lambda: gavotte.check("." * 81), None)):
    threading.Thread(target=work, daemon=True).start()
time.sleep(0.1)
"""
        self.assertEqual(subprocess.run([sys.executable, "-B", "-c", script], timeout=60).returncode, 0)
