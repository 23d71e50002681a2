"""What is found out about puzzles. The fields are those of the command's records, and come from the same table.

A class declares their types, and gives Python's own form to some. A field that it does not declare is there too.
"""

from __future__ import annotations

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
_Fields: TypeAlias = dict[str, Any]
_RecordT = TypeVar("_RecordT", bound="_Record")


class _Record:
    @classmethod
    def _of(cls: type[_RecordT], findings: _native.Findings, position: int, puzzle: Puzzle) -> _RecordT:
        fields = findings.fields(position, puzzle._record)
        cls._adapt(fields, puzzle)
        record = object.__new__(cls)
        vars(record).update(fields)
        return record

    @classmethod
    def _adapt(cls, fields: _Fields, puzzle: Puzzle) -> None:
        """A field comes as JSON would have it, and is None without a value."""
        fields.update(puzzle=puzzle, solution=puzzle._with_clues(fields["solution"]),
                      reason=puzzle.error or fields["reason"])


@dataclass(frozen=True, kw_only=True)
class Result(_Record):
    """From `check` and `solve`. A notebook draws the puzzle with its solution."""

    puzzle: Puzzle
    verdict: Verdict
    solution: Puzzle | None
    other_solution: Puzzle | None  #: A second one, for "multiple".
    reason: str | None  #: Why it is malformed, undecided or without a hint, or which clues clash.
    claimed: Literal["correct", "wrong"] | None  #: Judges the solution that came with the puzzle.

    @classmethod
    def _adapt(cls, fields: _Fields, puzzle: Puzzle) -> None:
        super()._adapt(fields, puzzle)
        fields["other_solution"] = puzzle._with_clues(fields["other_solution"])

    def _repr_svg_(self) -> str | None:
        both = [grid._record.clues() for grid in (self.solution, self.other_solution) if grid]
        differing = [cell for cell, digits in enumerate(zip(*both)) if len(set(digits)) > 1]
        return self.puzzle._draw(self.solution, differing)


def check_quickly(text: str, max_solutions: int) -> Result | None:
    """The short way for one puzzle in a loop. None if the text is no ordinary 9x9, or needs a long search."""
    fields = _native.check_text(text, max_solutions)
    if fields is None:
        return None
    fields["puzzle"] = of_sound_text(text)
    if solution := fields["solution"]:
        fields["solution"] = of_sound_text(solution)
    if other := fields["other_solution"]:
        fields["other_solution"] = of_sound_text(other)
    # A frozen class's own constructor would take longer than the check.
    result = object.__new__(Result)
    object.__setattr__(result, "__dict__", fields)
    return result


@dataclass(frozen=True, kw_only=True)
class Count(Result):
    """From `count`."""

    count: int | None  #: None if the puzzle is malformed or undecided.
    capped: bool  #: Whether the count stopped at the limit.

    @classmethod
    def _adapt(cls, fields: _Fields, puzzle: Puzzle) -> None:
        super()._adapt(fields, puzzle)
        fields["capped"] = bool(fields["capped"])


@dataclass(frozen=True, kw_only=True)
class Rating(Result):
    """From `rate`. Only a proper puzzle has a rating."""

    rating: float | None  #: On the Sudoku Explainer scale, unless there is a `rating_scale`.
    rating_scale: Literal["variant"] | None = None
    grade: str | None
    hardest: str | None
    lower_bound: bool  #: Whether the puzzle is beyond the techniques, and so harder than its rating.
    techniques: tuple[str, ...]  #: Those that were used, easiest first.

    @classmethod
    def _adapt(cls, fields: _Fields, puzzle: Puzzle) -> None:
        super()._adapt(fields, puzzle)
        fields.update(lower_bound=bool(fields["lower_bound"]), techniques=tuple(fields["techniques"] or ()))


@dataclass(frozen=True, kw_only=True)
class Step:
    """One step of a human solution. `str()` gives it in words."""

    technique: str
    name: str  #: More exact, such as "X-chain" for a chain.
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
    mistakes: tuple[str, ...] = ()  #: With `hint`, the cells that the player has wrong.

    @classmethod
    def _adapt(cls, fields: _Fields, puzzle: Puzzle) -> None:
        super()._adapt(fields, puzzle)
        fields.update(steps=tuple(map(Step._of, fields["steps"] or ())), mistakes=tuple(fields["mistakes"] or ()))


@dataclass(frozen=True, kw_only=True)
class Candidates(Result):
    """From `candidates`. Both fields are None if the puzzle is malformed or undecided."""

    candidates: tuple[tuple[tuple[int, ...], ...], ...] | None  #: By row and column, the digits of all solutions.
    marked: Puzzle | None  #: The puzzle with those as its pencil marks.

    @classmethod
    def _adapt(cls, fields: _Fields, puzzle: Puzzle) -> None:
        super()._adapt(fields, puzzle)
        if fields["verdict"] in ("malformed", "undecided"):
            fields.update(candidates=None, marked=None)
            return
        marked, size = puzzle._record.with_marks(fields["candidates"] or ""), puzzle.size
        least = marked.shape()[3]
        cells = [tuple(digit + least for digit in range(size) if marks >> digit & 1) for marks in marked.candidates()]
        rows = tuple(tuple(row) for row in puzzle._in_rows(cells))
        fields.update(candidates=rows, marked=Puzzle._of(marked, puzzle._file))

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

    @classmethod
    def _of(cls, fix: _Fields, before: Puzzle) -> Fix:
        digit = before._record.digit_of
        changes = tuple(Change(change["cell"], digit(change["from"]), digit(change["to"])) for change in fix["changes"])
        return cls(changes, Puzzle._of(before._record.after_fix(fix["puzzle"]), before._file))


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
    def _adapt(cls, fields: _Fields, puzzle: Puzzle) -> None:
        super()._adapt(fields, puzzle)
        # Only an improper puzzle has these in its record.
        fields.update(conflict=tuple(fields["conflict"] or ()), open_cells=tuple(fields["open_cells"] or ()),
                      fixes=tuple(Fix._of(fix, puzzle) for fix in fields["fixes"] or ()),
                      proved=fields["proved"] is not False and fields["verdict"] != "undecided",
                      conflict_rules=fields["conflict_rules"] or {})


@dataclass(frozen=True, kw_only=True)
class Duplicate(_Record):
    """From `dedupe`: how a puzzle relates to those before it."""

    puzzle: Puzzle
    canonical: str | None  #: The form that was compared. None if the puzzle is malformed.
    duplicate_of: int | None  #: The position of the first puzzle like it, from 1. None if it is no copy.
    duplicate_in: Literal["<against>"] | None  #: Set if that puzzle is in the other set.
    compared: Literal["exactly"] | None  #: Set if it was compared cell by cell, and not up to symmetry.
    reason: str | None  #: Why it is malformed.


ResultT = TypeVar("ResultT", bound=Result, covariant=True)


class Results(Sequence[ResultT]):
    """One result for each puzzle, in order. Each is made when you ask, so the columns are much quicker."""

    def __init__(self, kind: type[ResultT], batch: Batch, findings: _native.Findings) -> None:
        self._kind, self._batch, self._findings = kind, batch, findings

    def verdicts(self) -> list[Verdict]:
        """The verdict of each puzzle."""
        return self._findings.verdicts()

    def solutions(self) -> NDArray[numpy.uint8]:
        """An array of the shape (puzzles, rows, columns), with zeros where there is no solution."""
        import numpy
        sound = (position for position, verdict in enumerate(self.verdicts()) if verdict != "malformed")
        shapes = (self._batch.puzzle(position)._record.shape() for position in sound)
        rows, columns, cells, least = next(shapes, (9, 9, 81, 1))
        digits = numpy.frombuffer(self._findings.solutions(cells), numpy.uint8).reshape(-1, cells)
        if least == 0:
            digits[digits > 0] -= 1
        return digits[:, :rows * columns].reshape(-1, rows, columns)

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
        return self._kind._of(self._findings, chosen, self._batch.puzzle(chosen))

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickles as a list."""
        return list, (self[:],)

    def __repr__(self) -> str:
        tally = ", ".join(f"{count} {verdict}" for verdict, count in Counter(self.verdicts()).most_common())
        return f"<Results: {tally or 'none'}>"
