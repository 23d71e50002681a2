"""Jobs on two worker processes on loopback, and their checkpoints."""

import gzip
import itertools
import json
import logging
import os
import signal
from pathlib import Path

import distributed
import gavotte
from gavotte import cluster
from harness import DATA, PUZZLE, CommandTest
from models import queens


class ClusterTest(CommandTest):
    @classmethod
    def setUpClass(cls):
        workers = cls.enterClassContext(distributed.LocalCluster(
            n_workers=2, threads_per_worker=1, processes=True, host="127.0.0.1", dashboard_address=None,
            silence_logs=logging.CRITICAL))
        cls.client = cls.enterClassContext(distributed.Client(workers))

    def setUp(self):
        super().setUp()
        self.checkpoint = self.folder / "job.checkpoint"
        self.reports = []

    def count(self, problem, shards, progress=None):
        return cluster.count(self.client, problem, shards=shards, checkpoint=self.checkpoint,
                             progress=progress or (lambda *report: self.reports.append(report)))

    def test_a_tiling_is_counted_resumed_and_listed(self):
        cover = gavotte.TilingCover("lattice hexagonal\nregion 4x7\npieces tetrahexes")
        self.assertEqual((self.count(cover, 5), self.count(cover, 5), self.reports[-2:]), (18, 18, [(5, 5)] * 2))
        packings = set(map(cover.packing, cluster.solutions(self.client, cover, shards=3)))
        self.assertEqual((len(packings), set(map(len, packings))), (18, {7}))

    def test_a_count_outlives_a_killed_worker_and_an_interrupt(self):
        victim = min(self.client.run(os.getpid).values())

        def sabotage(done, total):
            if done == 10:
                os.kill(victim, signal.SIGKILL)
            if done == 80:
                raise KeyboardInterrupt

        with self.assertRaises(KeyboardInterrupt):
            self.count(queens(13), 200, sabotage)
        self.assertEqual(self.count(queens(13), 200), 73712)
        self.assertEqual(self.reports, [(done, 200) for done in range(80, 201)])
        self.client.wait_for_workers(2)
        self.assertNotIn(victim, self.client.run(os.getpid).values())

    def test_a_count_of_any_size_without_a_checkpoint(self):
        problem = gavotte.ExactCover([[item] for item in range(100) for _ in range(3)])
        self.assertEqual(cluster.count(self.client, problem, shards=5), 3**100)

    def test_solutions_keep_their_order_after_a_resume(self):
        problem = queens(8)

        def solutions():
            return cluster.solutions(self.client, problem, shards=30, checkpoint=self.checkpoint)

        expected = [found for shard in range(1, 31) for found in problem.solutions(shard=(shard, 30))]
        self.assertEqual(list(itertools.islice(solutions(), 5)), expected[:5])
        self.assertEqual((list(solutions()), len(expected)), (expected, 92))

    def test_another_jobs_checkpoint_is_refused_and_kept(self):
        self.count(queens(6), 4)
        before = self.checkpoint.read_bytes()
        for cause, job in [
                ("another problem", lambda: self.count(queens(7), 4)),
                ("'parts' is 4", lambda: self.count(queens(6), 5)),
                ("'job'", lambda: cluster.check_files(self.client, [], checkpoint=self.checkpoint)),
                ("in use", lambda: self.count(queens(6), 4, lambda *_: self.count(queens(6), 4)))]:
            with self.subTest(cause), self.assertRaisesRegex(gavotte.CheckpointError, cause):
                job()
        self.assertEqual(self.checkpoint.read_bytes(), before)

    def test_damage_is_named(self):
        self.count(queens(6), 1)
        good = self.checkpoint.read_text()
        for cause, content in [("line 2: damaged", good.replace('"0x4"', '"0x5"')), ("not a checkpoint", "notes"),
                               ("format version 2", good.replace('"version":1', '"version":2'))]:
            self.checkpoint.write_text(content)
            with self.subTest(cause), self.assertRaisesRegex(gavotte.CheckpointError, cause):
                self.count(queens(6), 1)
            self.assertEqual(self.checkpoint.read_text(), content)

    def test_a_checkpoint_cut_anywhere_resumes(self):
        self.count(queens(6), 2)
        whole = self.checkpoint.read_bytes()
        header = whole.index(b"\n")
        for length in 0, 20, header, header + 1, header + 9, len(whole) - 1:
            self.checkpoint.write_bytes(whole[:length])
            self.assertEqual(self.count(queens(6), 2), 4)
            self.assertEqual(len([json.loads(line) for line in self.checkpoint.read_text().splitlines()]), 3)

    def test_a_stored_checkpoint_of_version_1_resumes(self):
        self.checkpoint.write_bytes(Path(__file__).with_name("queens9.checkpoint").read_bytes())
        self.assertEqual(self.count(queens(9), 8), 352)
        self.assertEqual(self.reports[0], (4, 8))

    def test_check_files(self):
        many = self.write("many.txt", f"{PUZZLE}\n" * 20_000 + "." * 81)
        cut = self.write("cut.gz", gzip.compress(f"{PUZZLE}\n".encode() * 3)[:-6])
        paths = [DATA / "faults.json", many, cut, self.folder / "absent"]
        reports = cluster.check_files(self.client, paths, checkpoint=self.checkpoint)
        self.assertEqual([report.verdicts for report in reports], [
            {"unique": 2, "multiple": 1, "unsolvable": 2, "malformed": 2}, {"unique": 20_000, "multiple": 1},
            {"unique": 3}, {}])
        self.assertEqual([fault.id for fault in reports[0].faults],
                         ["ambiguous", "clash", "typo", "short", "stray", "wrong-answer"])
        self.assertEqual([(fault.index, fault.line) for fault in reports[1].faults], [(20_001, 20_001)])
        self.assertEqual([bool(report.error) for report in reports], [False, False, True, True])
        self.assertEqual(cluster.check_files(self.client, paths, checkpoint=self.checkpoint), reports)
        many.write_text(PUZZLE)
        with self.assertRaisesRegex(gavotte.CheckpointError, "other files"):
            cluster.check_files(self.client, paths, checkpoint=self.checkpoint)
