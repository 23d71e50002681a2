"""Questions about all solutions, and problems from matrices."""

import pickle
import unittest
import warnings

import gavotte
import numpy
import pandas
import scipy.sparse
from gavotte import ExactCover
from models import queens

MATRIX = [[1, 0, 0], [0, 1, 1], [1, 1, 0], [0, 0, 1]]


class SolutionSetTest(unittest.TestCase):
    def test_the_diagram_marginals_and_samples_agree_with_the_list(self):
        problem = queens(6)
        solutions = list(problem)
        diagram = problem.diagram()
        self.assertEqual(sorted(diagram), sorted(solutions))
        self.assertEqual(diagram[-1], diagram[diagram.count() - 1])
        uses = {label: sum(label in solution for solution in solutions) for label in problem.options}
        self.assertEqual((diagram.marginals(), problem.marginals()), (uses, uses))
        for drawn in diagram.sample(50, seed=1), problem.sample(50, seed=1):
            self.assertEqual(set(map(tuple, drawn)), set(map(tuple, solutions)))
        label = solutions[0][0]
        self.assertEqual(problem.count(force=[label]), uses[label])
        self.assertEqual(len(list(problem.solutions(forbid=[label]))), len(solutions) - uses[label])
        self.assertRaisesRegex(gavotte.InputError, "no option 'x'", problem.first, force=["x"])
        self.assertRaisesRegex(gavotte.UndecidedError, "out of memory", problem.diagram, memo_megabytes=0)

    def test_distinct_solutions(self):
        self.assertEqual(queens(8).count_distinct(), 12)
        self.assertEqual((len(queens(8).distinct()), len(queens(8).distinct(5))), (12, 5))
        self.assertEqual(ExactCover(["a"] * 5, bounds={"a": (1, None)}).count_distinct(), 5)

    def test_why_has_a_proof_by_parity(self):
        self.assertEqual(ExactCover(["ab", "bc", "ca"]).why().parity, ["a", "b", "c"])
        self.assertIsNone(queens(3).why().parity)

    def test_why_a_start_and_a_bound(self):
        problem = ExactCover({"ab": "ab", "bc": "bc", "ca": "ca", "a": "a", "b": "b", "c": "c"},
                             costs=[1, 2, 3, 5, 5, 5])
        self.assertIsNone(problem.why())
        self.assertEqual(problem.why(forbid=["a", "b", "c"]), ["a", "b", "c"])
        with self.assertRaises(gavotte.UndecidedError) as caught:
            problem.best(start=["a", "b", "c"], max_nodes=0)
        self.assertEqual(caught.exception.partial.cost, 15)
        self.assertIn(caught.exception.lower_bound, range(1, 7))


class MatrixTest(unittest.TestCase):
    def test_every_kind_of_matrix(self):
        array = numpy.array(MATRIX)
        for matrix in (MATRIX, array, array.astype(bool), array.astype(">f4"), scipy.sparse.csc_matrix(array),
                       pandas.DataFrame(array), pandas.DataFrame(array).astype("boolean")):
            problem = pickle.loads(pickle.dumps(ExactCover.from_matrix(matrix)))
            self.assertEqual(sorted(problem), [[0, 1], [2, 3]])
            self.assertEqual(problem.options[1], (1, 2))

    def test_a_frame_names_options_and_items(self):
        frame = pandas.DataFrame(MATRIX, index=list("wxyz"), columns=list("abc")).assign(cost=[1.0, 5.0, 1.0, 1.0])
        self.assertEqual(ExactCover.from_matrix(frame).best().options, ["y", "z"])
        self.assertEqual(ExactCover.from_matrix(frame, secondary=["a"]).count(), 2)
        self.assertIn('"options"', ExactCover.from_matrix(frame).convert("json"))

    def test_faults_have_their_place(self):
        for matrix, words in (([[1, 0], [2, 1]], "row 1, column 0 holds 2"), ([1, 0], "2 dimensions"),
                              ([[1, numpy.nan]], "row 0, column 1 holds nan"), ([[1], [1, 0]], "differ in length"),
                              (pandas.DataFrame([[1, None]], dtype="Int64"), "row 0, column 1 holds nan")):
            self.assertRaisesRegex(gavotte.InputError, words, ExactCover.from_matrix, matrix)

    def test_a_matrix_is_not_silently_taken_for_lists_of_items(self):
        for matrix in MATRIX, numpy.array(MATRIX), pandas.DataFrame(MATRIX), scipy.sparse.csr_matrix(MATRIX):
            self.assertRaisesRegex(gavotte.InputError, "from_matrix", ExactCover, matrix)
        self.assertWarnsRegex(UserWarning, "from_matrix", ExactCover, [[1, 0], [0, 1]])
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            self.assertEqual(ExactCover([[0], [1], [0, 1]]).count(), 2)
