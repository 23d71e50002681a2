"""Books of puzzles."""

from typing import Any, Literal

from ._arguments import Rules
from ._batch import Batch
from ._service import Answer, make_request


def book(puzzles: Any, *, title: str = "", form: Literal["html", "svg"] = "html", per_page: int = 4,
         answers: bool = True, grades: bool = True, sections: bool = True, rules: Rules | None = None,
         timeout: float | None = None, threads: int | None = None) -> str:
    """What `gavotte print` writes: the pages of an HTML book, or one SVG sheet. A malformed puzzle is an error."""
    request = make_request("print", format=form, title=title, per_page=per_page, answers=answers,
                           no_answers=not answers, no_grades=not grades, no_sections=not sections, rules=rules,
                           timeout=timeout, threads=threads)
    batch = Batch(puzzles, request)
    batch.require_grids("puzzle")
    return Answer(*request.serve(batch.native)).text
