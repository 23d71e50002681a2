"""Pipes, signals, output files and memory."""

import json
import os
import pty
import resource
import signal
import subprocess
import time
import unittest

from harness import EMPTY, GAVOTTE, PUZZLE, SANITIZED, SOLUTION, CommandTest, run, start


class StreamTest(CommandTest):
    def test_a_puzzle_down_a_pipe_is_answered_at_once(self):
        board = "".join(PUZZLE[i:i + 9] + "\n" for i in range(0, 81, 9))
        record = json.dumps({"puzzle": PUZZLE})
        for opening, puzzle in [("", PUZZLE + "\n"), ("", board), ("", record + "\n"),
                                ("[", record + ","), ('{"puzzles": [', record + ",")]:
            with start("solve", "--format", "line") as process:
                process.stdin.write(opening)
                for _ in range(2):
                    process.stdin.write(puzzle)
                    process.stdin.flush()
                    self.assertEqual(process.stdout.readline(), SOLUTION + "\n")
                process.communicate()

    def test_ctrl_c_keeps_the_old_file(self):
        output = self.write("out.json", "old")
        with start("count", "--limit", 0, "-o", output, self.write("in.txt", EMPTY)) as process:
            while len(list(self.folder.iterdir())) < 3:
                time.sleep(0.01)
            process.send_signal(signal.SIGINT)
            self.assertEqual(process.wait(), 130)
        self.assertEqual(output.read_text(), "old")
        self.assertEqual(len(list(self.folder.iterdir())), 2)

    def test_a_closed_pipe_ends_quietly(self):
        with start("solve", self.write("in.txt", f"{PUZZLE}\n" * 20000)) as process:
            process.stdout.readline()
            process.stdout.close()
            self.assertEqual((process.wait(), process.stderr.read()), (2, ""))

    def test_a_full_disk_keeps_the_old_file(self):
        output = self.write("out.txt", "old")
        done = run("solve", "-o", output, text=f"{PUZZLE}\n" * 100,
                   preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)))
        self.assertEqual((done.returncode, output.read_text()), (2, "old"))
        self.assertIn("cannot write", done.stderr)

    def test_output_never_destroys_its_input(self):
        source = self.write("in.txt", PUZZLE)
        (self.folder / "link.txt").symlink_to(source)
        self.assertEqual(run("solve", source, "-o", self.folder / "link.txt").returncode, 2)
        self.assertEqual(run("solve", self.folder / "missing", "-o", source).returncode, 2)
        self.assertEqual(source.read_text(), PUZZLE)

    def test_a_terminal_gets_a_progress_bar(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        command = [GAVOTTE, "count", "--limit", "0", "--timeout", "0.02", "--engine", "dlx",
                   self.write("in.txt", f"{EMPTY}\n" * 50), "--threads", "1"]
        subprocess.run(command, stdout=subprocess.DEVNULL, stderr=theirs, check=False)
        self.assertIn(b"[#", os.read(ours, 10000))

    @unittest.skipIf(SANITIZED, "sanitizers add memory of their own")
    def test_memory_does_not_grow_with_one_long_array(self):
        records = (json.dumps({"id": 1, "puzzle": PUZZLE}) + ",") * 10000
        with start("check", "--threads", 2) as process:
            process.stdin.write('{"puzzles": [')
            for _ in range(150):
                process.stdin.write(records)
            with open(f"/proc/{process.pid}/status") as status:
                peak = next(int(line.split()[1]) for line in status if line.startswith("VmHWM"))
            self.assertIn("1500001 unique", process.communicate(f'"{PUZZLE}"]}}')[1])
        self.assertLess(peak, 100_000)
