"""Exact-cover problems for the tests."""

import gavotte


def queens(n):
    options = {(r, c): [("row", r), ("column", c), ("rising", r + c), ("falling", r - c)]
               for r in range(n) for c in range(n)}
    diagonals = [("rising", d) for d in range(2 * n - 1)] + [("falling", d) for d in range(1 - n, n)]
    return gavotte.ExactCover(options, secondary=diagonals)


def odd_pairings(n):
    """Pairs up 2n + 1 things. That has no solution, which takes very long to prove."""
    return gavotte.ExactCover([[a, b] for a in range(2 * n + 1) for b in range(a)])
