"""Exact-cover problems for the tests."""

import gavotte


def queens(n):
    options = {(r, c): [("row", r), ("column", c), ("rising", r + c), ("falling", r - c)]
               for r in range(n) for c in range(n)}
    diagonals = [("rising", d) for d in range(2 * n - 1)] + [("falling", d) for d in range(1 - n, n)]
    return gavotte.ExactCover(options, secondary=diagonals)


def uneven_triples(n):
    """Puts 3n + 1 things into some of their triples. That has no solution, which takes very long to prove."""
    things = range(3 * n + 1)
    return gavotte.ExactCover([[a, b, c] for a in things for b in range(a) for c in range(b)
                               if (a * a + 3 * b * c + c) % 29 == 0])
