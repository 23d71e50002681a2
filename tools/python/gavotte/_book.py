"""Books of puzzles."""

from typing import Any, Literal

from ._arguments import Rules
from ._batch import Batch
from ._service import Answer, make_request


def book(puzzles: Any, *, title: str = "", author: str = "", form: Literal["html", "svg"] = "html",
         page: str | None = None, per_page: int | None = None, black_ink: bool = False, front_matter: bool = True,
         answers: bool = True, grades: bool = True, sections: bool = True, rules: Rules | None = None,
         timeout: float | None = None, threads: int | None = None) -> str:
    """What `gavotte print` writes: the pages of an HTML book, or one SVG sheet.

    `page` is a trim size, such as "6x9in" or "a5". A malformed puzzle is an error, and so is one too large for that.
    """
    request = make_request("print", format=form, title=title, author=author, page=page, per_page=per_page,
                           black_ink=black_ink, no_front_matter=not front_matter, answers=answers,
                           no_answers=not answers, no_grades=not grades, no_sections=not sections, rules=rules,
                           timeout=timeout, threads=threads)
    batch = Batch(puzzles, request)
    batch.require_grids("puzzle")
    return Answer(*request.serve(batch.native)).text
