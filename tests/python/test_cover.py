"""Exact cover from Python."""

import itertools
import pickle
import random
import subprocess
import sys

import gavotte
from gavotte import Cheapest, Coloured, ExactCover
from harness import DATA, CommandTest, column, records
from models import queens, uneven_triples


def random_problem(rng):
    primary, secondary = ["a", 1, (2, "b"), None], [frozenset("x"), 0.5]
    options = {}
    for label in range(10):
        shared = [rng.choice([item, Coloured(item, None), Coloured(item, 0)]) for item in secondary]
        options[f"o{label}"] = rng.sample(primary, rng.randint(1, 2)) + rng.sample(shared, rng.randint(0, 2))
    bounds = {item: rng.choice([(1, 1), (0, 2), (1, 3)]) for item in primary}
    return options, secondary, bounds, {label: rng.randint(-5, 9) for label in options}


def brute_force(options, secondary, bounds):
    for size in range(len(options) + 1):
        for labels in itertools.combinations(options, size):
            entries = [entry for label in labels for entry in options[label]]
            uses = [[e for e in entries if getattr(e, "item", e) == item] for item in secondary]
            if (all(least <= entries.count(item) <= most for item, (least, most) in bounds.items())
                    and all(len(u) < 2 or (len(set(u)) == 1 and isinstance(u[0], Coloured)) for u in uses)):
                yield list(labels)


class CoverTest(CommandTest):
    def test_agrees_with_brute_force(self):
        solvable = 0
        for seed in range(60):
            options, secondary, bounds, costs = random_problem(random.Random(seed))
            problem = ExactCover(options, secondary=secondary, bounds=bounds, costs=costs)
            expected = sorted(brute_force(options, secondary, bounds))
            totals = sorted(sum(map(costs.get, labels)) for labels in expected)
            solvable += bool(expected)
            with self.subTest(seed):
                self.assertEqual((sorted(problem), problem.count()), (expected, len(expected)))
                self.assertEqual([best.cost for best in problem.best(3)], totals[:3])
                self.assertIn(problem.first(), expected or [None])
        self.assertGreater(solvable, 30)

    def test_a_count_is_an_int_of_any_size(self):
        self.assertEqual(ExactCover([[item] for item in range(200) for _ in range(3)]).count(), 3**200)
        # More digits than `int` reads or `str` writes.
        self.assertTrue(ExactCover([[item] for item in range(5000) for _ in range(10)]).count() == 10**5000)

    def test_iteration_is_lazy(self):
        endless = ExactCover([[item] for item in range(100) for _ in range(2)])
        first, second = iter(endless), iter(endless)
        self.assertEqual(len({tuple(labels) for labels in itertools.islice(first, 5000)}), 5000)
        self.assertEqual(len(next(second)), 100)

    def test_a_solution_does_not_wait_for_the_next(self):
        hopeless = [[("pigeon", p), hole] for p in range(31) for hole in range(30)]
        everything = [("pigeon", p) for p in range(31)]
        self.assertEqual(next(iter(ExactCover([everything, *hopeless], secondary=range(30)))), [0])

    def test_shards_add_up(self):
        parts = [(k, 7) for k in range(1, 8)]
        problem = pickle.loads(pickle.dumps(queens(8)))
        self.assertEqual(sum(problem.count(shard=part) for part in parts), 92)
        self.assertEqual(sorted(s for part in parts for s in problem.solutions(shard=part)), sorted(problem))

    def test_read(self):
        rota = ExactCover.read(DATA / "rota.dlx")
        self.assertEqual(rota.best(), Cheapest([1, 3, 4], 7))
        self.assertEqual(rota.options[1], ("mon", "bob", Coloured("room", "A")))
        self.assertEqual(list(rota), column(records("cover", "solve", "--all", DATA / "rota.dlx"), "options"))
        with self.assertRaisesRegex(gavotte.InputError, "bad.dlx: line 2"):
            ExactCover.read(self.write("bad.dlx", "a b\na c\n"))
        with self.assertWarnsRegex(UserWarning, "line 2"):
            ExactCover.read(self.write("idle.dlx", "a | x\nx\na\n"))

    def test_read_gives_names_on_request(self):
        path = self.write("sets.csv", ",a,b\nleft,1,0\n,0,1\nright,0,1\n")
        self.assertEqual(sorted(ExactCover.read(path)), [[0, 1], [0, 2]])
        named = pickle.loads(pickle.dumps(ExactCover.read(path, named=True)))
        self.assertEqual(named.marginals(), {"left": 2, 1: 1, "right": 1})
        self.assertEqual(named.first(force=["right"]), ["left", "right"])
        self.assertEqual(named.convert("csv"), ",#0,#1\nleft,1,0\n,0,1\nright,0,1\n")
        twins = self.write("twins.csv", ",a,b\nx,1,0\nx,0,1\n")
        self.assertEqual(ExactCover.read(twins).count(), 1)
        with self.assertRaisesRegex(gavotte.InputError, "two options have the name 'x'"):
            ExactCover.read(twins, named=True)

    def test_no_solution(self):
        problem = ExactCover(["a"], primary="ab")
        self.assertEqual((list(problem), problem.count(), problem.first(), problem.best()), ([], 0, None, None))

    def test_a_budget_raises(self):
        problem = uneven_triples(23)
        for ask in problem.count, problem.first, problem.best, lambda **limit: list(problem.solutions(**limit)):
            with self.assertRaisesRegex(gavotte.UndecidedError, "out of nodes"):
                ask(max_nodes=100)
        with self.assertRaises(gavotte.UndecidedError) as caught:
            queens(10).count(max_nodes=5000)
        self.assertIn(caught.exception.partial, range(1, 724))

    def test_mistakes_name_their_place(self):
        for cause, arguments in [
                ("option 'o' has item 'a' twice", dict(options={"o": "aa"})),
                ("option 1 has the unknown item 'b'", dict(options=["a", "b"], primary="a")),
                ("colour to item 'a'", dict(options=[["a"], [Coloured("a", 1)]])),
                ("'a' is declared twice", dict(options=["a"], primary="a", secondary="a")),
                ("upper bound of item 'a'", dict(options=["a"], bounds={"a": (2, 1)})),
                ("cost of option 0", dict(options=["a"], costs=[1.5])),
                ("cost for 7", dict(options=["a"], costs={7: 1})),
                ("overflows", dict(options="aa", costs=[2**62, 2**62]))]:
            with self.subTest(cause), self.assertRaisesRegex(gavotte.InputError, cause):
                ExactCover(**arguments)
        with self.assertRaisesRegex(gavotte.InputError, "shard"):
            queens(4).solutions(shard=(0, 2))

    def test_hash_order_does_not_show(self):
        script = "import gavotte; print(list(gavotte.ExactCover([set(o) for o in 'ab cd ac bd ad bc'.split() * 2])))"
        orders = {subprocess.check_output(["env", f"PYTHONHASHSEED={seed}", sys.executable, "-c", script])
                  for seed in range(4)}
        self.assertEqual(len(orders), 1)
