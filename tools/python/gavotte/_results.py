"""What is found out about puzzles. The fields are named as in the command's records."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypeVar, overload

from . import _native
from ._batch import Batch
from ._puzzle import Puzzle, of_sound_text

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

Verdict: TypeAlias = Literal["unique", "multiple", "unsolvable", "malformed", "undecided", "solved"]


@dataclass(frozen=True, kw_only=True)
class Result:
    """From `check` and `solve`. A notebook draws the puzzle with its solution."""

    puzzle: Puzzle
    verdict: Verdict
    solution: Puzzle | None
    other_solution: Puzzle | None  #: A second one, for "multiple".
    reason: str | None  #: Why it is malformed, undecided or unrated, or which clues clash.
    claimed: Literal["correct", "wrong"] | None  #: Judges the solution that came with the puzzle.

    @classmethod
    def _fields(cls, findings: _native.Findings, position: int, puzzle: Puzzle) -> dict[str, Any]:
        verdict, solution, other, reason, claimed = findings.check(position, puzzle._record)
        return dict(puzzle=puzzle, verdict=verdict, solution=puzzle._with_clues(solution),
                    other_solution=puzzle._with_clues(other), reason=puzzle.error or reason or None, claimed=claimed)

    def _repr_svg_(self) -> str | None:
        both = [grid._record.clues() for grid in (self.solution, self.other_solution) if grid]
        differing = [cell for cell, digits in enumerate(zip(*both)) if len(set(digits)) > 1]
        return self.puzzle._draw(self.solution, differing)


def check_quickly(text: str, max_solutions: int) -> Result | None:
    """The short way for one puzzle in a loop. None if the text is no ordinary 9x9, or needs a long search."""
    found = _native.check_text(text, max_solutions)
    if found is None:
        return None
    verdict, solution, other, reason = found
    # A frozen class's own constructor would take longer than the check.
    result = object.__new__(Result)
    object.__setattr__(result, "__dict__", {
        "puzzle": of_sound_text(text), "verdict": verdict, "solution": solution and of_sound_text(solution),
        "other_solution": other and of_sound_text(other), "reason": reason, "claimed": None})
    return result


@dataclass(frozen=True, kw_only=True)
class Count(Result):
    """From `count`."""

    count: int | None  #: None if the puzzle is malformed or undecided.
    capped: bool  #: Whether the count stopped at the limit.

    @classmethod
    def _fields(cls, findings: _native.Findings, position: int, puzzle: Puzzle) -> dict[str, Any]:
        fields = super()._fields(findings, position, puzzle)
        count, capped = findings.count(position)
        return dict(fields, count=None if fields["verdict"] in ("malformed", "undecided") else count, capped=capped)


@dataclass(frozen=True, kw_only=True)
class Rating(Result):
    """From `rate`. Only a proper puzzle has a rating."""

    rating: float | None  #: On the Sudoku Explainer scale.
    grade: str | None
    hardest: str | None
    lower_bound: bool  #: Whether the puzzle is beyond the techniques, and so harder than its rating.
    techniques: tuple[str, ...]  #: Those that were used, easiest first.

    @classmethod
    def _fields(cls, findings: _native.Findings, position: int, puzzle: Puzzle) -> dict[str, Any]:
        rating, grade, hardest, lower_bound, techniques = findings.walk(position) or (None, None, None, False, [])
        return dict(super()._fields(findings, position, puzzle), rating=rating, grade=grade, hardest=hardest,
                    lower_bound=lower_bound, techniques=tuple(techniques))


@dataclass(frozen=True, kw_only=True)
class Step:
    """One step of a human solution. `str()` gives it in words."""

    technique: str
    name: str  #: More exact, such as "Y-cycle" for a chain.
    rating: float
    text: str
    place: tuple[tuple[str, str], ...]  #: Cells and digits, such as ("r1c2", "5").
    eliminate: tuple[tuple[str, str], ...]
    evidence: dict[str, Any] = field(hash=False, repr=False)  #: The other fields of the command's step.

    @classmethod
    def _of(cls, step: dict[str, Any]) -> Step:
        plain = {name: step.pop(name) for name in ("technique", "name", "rating", "text")}
        place, eliminate = (tuple((mark["cell"], mark["digit"]) for mark in step.pop(name))
                            for name in ("place", "eliminate"))
        return cls(**plain, place=place, eliminate=eliminate, evidence=step)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, kw_only=True)
class Explanation(Rating):
    """From `explain`. Only a proper puzzle has steps."""

    steps: tuple[Step, ...]

    @classmethod
    def _fields(cls, findings: _native.Findings, position: int, puzzle: Puzzle) -> dict[str, Any]:
        steps = json.loads(findings.steps(position) or "{}").get("steps", [])
        return dict(super()._fields(findings, position, puzzle), steps=tuple(map(Step._of, steps)))


@dataclass(frozen=True, kw_only=True)
class Candidates(Result):
    """From `candidates`. Both fields are None if the puzzle is malformed or undecided."""

    candidates: tuple[tuple[tuple[int, ...], ...], ...] | None  #: By row and column, the digits of all solutions.
    marked: Puzzle | None  #: The puzzle with those as its pencil marks.

    @classmethod
    def _fields(cls, findings: _native.Findings, position: int, puzzle: Puzzle) -> dict[str, Any]:
        fields = super()._fields(findings, position, puzzle)
        if fields["verdict"] in ("malformed", "undecided"):
            return dict(fields, candidates=None, marked=None)
        marked, size = findings.marked(position, puzzle._record), puzzle.size
        cells = [tuple(digit + 1 for digit in range(size) if marks >> digit & 1) for marks in marked.candidates()]
        rows = tuple(tuple(cells[start:start + size]) for start in range(0, len(cells), size))
        return dict(fields, candidates=rows, marked=Puzzle._of(marked, puzzle._file))

    def _repr_svg_(self) -> str | None:
        return (self.marked or self.puzzle)._draw()


@dataclass(frozen=True)
class Change:
    """One edit to a clue. 0 is a blank."""

    cell: str
    old: int
    new: int


@dataclass(frozen=True)
class Fix:
    """Changes that make a puzzle proper, and the puzzle after them."""

    changes: tuple[Change, ...]
    puzzle: Puzzle


@dataclass(frozen=True, kw_only=True)
class Repair(Result):
    """From `repair`. Cells are named like "r1c2"."""

    conflict: tuple[str, ...]  #: A minimal set of clues that cannot hold together.
    open_cells: tuple[str, ...]  #: Those that differ between solutions.
    fixes: tuple[Fix, ...]  #: Best first.
    proved: bool  #: False if a limit ran out, or if fewer added clues might do.
    #: The rules that `conflict` needs, in the form of `Puzzle.rules`.
    conflict_rules: dict[str, Any] = field(default_factory=dict, hash=False)

    @property
    def mended(self) -> Puzzle:
        """The puzzle after its best fix, or as it was if it has none. It keeps its id, rules and `meta`."""
        return self.fixes[0].puzzle if self.fixes else self.puzzle

    @classmethod
    def _fields(cls, findings: _native.Findings, position: int, puzzle: Puzzle) -> dict[str, Any]:
        def name(cell: int) -> str:
            return f"r{cell // puzzle.size + 1}c{cell % puzzle.size + 1}"

        def fix(mended: _native.Record) -> Fix:
            pairs = enumerate(zip(puzzle._record.clues(), mended.clues()))
            changes = tuple(Change(name(cell), old, new) for cell, (old, new) in pairs if old != new)
            return Fix(changes, Puzzle._of(mended, puzzle._file))

        fields = super()._fields(findings, position, puzzle)
        conflict, open_cells, mended, proved, rules = findings.diagnosis(position, puzzle._record)
        return dict(fields, conflict=tuple(map(name, conflict)), open_cells=tuple(map(name, open_cells)),
                    fixes=tuple(map(fix, mended)), proved=proved and fields["verdict"] != "undecided",
                    conflict_rules=json.loads(rules))


ResultT = TypeVar("ResultT", bound=Result, covariant=True)


class Results(Sequence[ResultT]):
    """One result for each puzzle, in order. Each is made when you ask, so the columns are much quicker."""

    def __init__(self, kind: type[ResultT], batch: Batch, findings: _native.Findings) -> None:
        self._kind, self._batch, self._findings = kind, batch, findings

    def verdicts(self) -> list[Verdict]:
        """The verdict of each puzzle."""
        return self._findings.verdicts()

    def solutions(self) -> NDArray[numpy.uint8]:
        """An array of the shape (puzzles, size, size), with zeros where there is no solution."""
        import numpy
        sound = (position for position, verdict in enumerate(self.verdicts()) if verdict != "malformed")
        size = next((self._batch.puzzle(position).size for position in sound), 9)
        return numpy.frombuffer(self._findings.solutions(size * size), numpy.uint8).reshape(-1, size, size)

    def __len__(self) -> int:
        return len(self._batch.native)

    @overload
    def __getitem__(self, index: int) -> ResultT: ...

    @overload
    def __getitem__(self, index: slice) -> list[ResultT]: ...

    def __getitem__(self, index: int | slice) -> ResultT | list[ResultT]:
        try:
            chosen = range(len(self))[index]
        except IndexError:
            raise IndexError(f"there are only {len(self)} results") from None
        if isinstance(chosen, range):
            return [self[position] for position in chosen]
        return self._kind(**self._kind._fields(self._findings, chosen, self._batch.puzzle(chosen)))

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickles as a list."""
        return list, (self[:],)

    def __repr__(self) -> str:
        tally = ", ".join(f"{count} {verdict}" for verdict, count in Counter(self.verdicts()).most_common())
        return f"<Results: {tally or 'none'}>"
