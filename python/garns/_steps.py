"""Solving as a person does: hints, explanations and ratings, on boards of up to 25 × 25.

With `uniqueness=False`, no step assumes that the puzzle has one solution. `ignore_prose` is as
for `solve`.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, overload

from . import _columns, _decode
from ._board import BoardLike, ask
from ._error import GarnsError
from ._model import Cell, Grade, Lang, Unit

if TYPE_CHECKING:
    from . import _messages as messages


@dataclass(frozen=True, kw_only=True)
class Link:
    """Two candidates of a chain, each a cell and a value."""

    start: tuple[Cell, int]
    end: tuple[Cell, int]
    strong: bool
    """At least one end of a strong link is true, and at most one end of a weak link is."""


@dataclass(frozen=True, kw_only=True)
class Step:
    """One step of reasoning. `str` gives its message."""

    technique: str
    """Such as `hidden-single`."""
    title: str
    """What people call the technique."""
    difficulty: float
    """On the scale of Sudoku Explainer."""
    message: str
    details: list[str]
    """The lines of a longer argument, such as the links of a chain."""
    place: list[tuple[Cell, int]]
    remove: list[tuple[Cell, int]]
    units: list[Unit]
    """With `cells`, `candidates` and `links`, what it rests on."""
    cells: list[Cell]
    candidates: list[tuple[Cell, int]]
    links: list[Link]
    assumes_uniqueness: bool
    picture: str | None
    """The step drawn on its board as SVG, if `pictures` were asked for."""

    def __str__(self) -> str:
        return self.message

    def _repr_svg_(self) -> str | None:
        return self.picture


@dataclass(frozen=True, kw_only=True)
class Explanation:
    """A hint or a whole solve."""

    status: Literal["step", "mistake", "solved", "unsound", "stuck"]
    message: str
    """As much of a hint as its level allows, or else how it ended."""
    mistakes: list[Cell]
    """The cells whose entry or pencil marks are wrong."""
    area: list[Cell]
    """The cells among which to look for a hint's first step."""
    steps: list[Step]
    """Empty for a hint below the `full` level."""


@dataclass(frozen=True, kw_only=True)
class Rating:
    """How hard a puzzle is. One that was not rated has only a `message`."""

    status: Literal["rated", "unsound", "stuck"]
    grade: Grade | None
    effort: float | None
    """A model of a person's work, to compare puzzles of one kind."""
    se: float | None
    """Sudoku Explainer's number. Only a classic 9 × 9 puzzle has one."""
    hardest: str | None
    """The technique of the hardest step."""
    lower_bound: bool
    """Whether the puzzle is beyond Garns's techniques, so that `se` is only a lower bound."""
    message: str | None


def hint(
    board: BoardLike,
    *,
    level: Literal["where", "technique", "full"] = "full",
    all: bool = False,
    uniqueness: bool = True,
    pictures: bool = False,
    ignore_prose: bool = False,
    timeout: float | None = 60,
    lang: Lang = "en",
) -> Explanation:
    """The easiest way to the next digit from the board's entries and pencil marks.

    If an entry or a mark is wrong, it says that instead. With `all`, it lists every step that can
    be taken now, short of forcing chains.
    """
    request: messages.HintRequest = {
        "level": level,
        "all": all,
        "uniqueness": uniqueness,
        "pictures": pictures,
    }
    return _explanation(ask(board, {"hint": request}, lang, timeout, ignore_prose)["hint"])


def explain(
    board: BoardLike,
    *,
    uniqueness: bool = True,
    pictures: bool = False,
    ignore_prose: bool = False,
    timeout: float | None = 60,
    lang: Lang = "en",
) -> Explanation:
    """Every step from the clues to the solution."""
    request: messages.ExplainRequest = {"uniqueness": uniqueness, "pictures": pictures}
    return _explanation(ask(board, {"explain": request}, lang, timeout, ignore_prose)["explain"])


def walkthrough(
    board: BoardLike,
    *,
    uniqueness: bool = True,
    ignore_prose: bool = False,
    timeout: float | None = 60,
    lang: Lang = "en",
) -> str:
    """The steps of `explain` as one HTML page, with a picture for each."""
    return ask(board, {"walkthrough": {"uniqueness": uniqueness}}, lang, timeout, ignore_prose)[
        "walkthrough"
    ]


@overload
def rate(
    board: _columns.Column,
    *,
    uniqueness: bool = True,
    ignore_prose: bool = False,
    timeout: float | None = 60,
    lang: Lang = "en",
) -> list[Rating]: ...
@overload
def rate(
    board: BoardLike,
    *,
    uniqueness: bool = True,
    ignore_prose: bool = False,
    timeout: float | None = 60,
    lang: Lang = "en",
) -> Rating: ...
def rate(
    board: BoardLike,
    *,
    uniqueness: bool = True,
    ignore_prose: bool = False,
    timeout: float | None = 60,
    lang: Lang = "en",
) -> list[Rating] | Rating:
    """How hard the puzzle is.

    A list or a column of strings gives a rating for each. One that is no board is `unsound`.
    """
    texts = _columns.strings(board)
    if texts is None:
        return _rate(board, uniqueness, ignore_prose, timeout, lang)
    return [_rate_text(text or "", uniqueness, ignore_prose, timeout, lang) for text in texts]


def _rate_text(
    text: str, uniqueness: bool, ignore_prose: bool, timeout: float | None, lang: Lang
) -> Rating:
    try:
        return _rate(text, uniqueness, ignore_prose, timeout, lang)
    except GarnsError as error:
        if error.kind == "argument":
            raise
        return Rating(
            status="unsound",
            grade=None,
            effort=None,
            se=None,
            hardest=None,
            lower_bound=False,
            message=str(error),
        )


def _rate(
    board: BoardLike, uniqueness: bool, ignore_prose: bool, timeout: float | None, lang: Lang
) -> Rating:
    data = ask(board, {"rate": {"uniqueness": uniqueness}}, lang, timeout, ignore_prose)["rate"]
    return Rating(
        status=data["status"],
        grade=data["grade"],
        effort=data["effort"],
        se=data["se"],
        hardest=data["hardest"],
        lower_bound=data["lowerBound"],
        message=data["message"],
    )


def _explanation(data: messages.Explanation) -> Explanation:
    return Explanation(
        status=data["status"],
        message=data["message"],
        mistakes=_decode.cells(data["mistakes"]),
        area=_decode.cells(data["area"]),
        steps=[_step(item) for item in data["steps"]],
    )


def _step(data: messages.Step) -> Step:
    return Step(
        technique=data["technique"],
        title=data["title"],
        difficulty=data["difficulty"],
        message=data["message"],
        details=data["details"],
        place=[_candidate(item) for item in data["place"]],
        remove=[_candidate(item) for item in data["remove"]],
        units=[_decode.unit(item) for item in data["units"]],
        cells=_decode.cells(data["cells"]),
        candidates=[_candidate(item) for item in data["candidates"]],
        links=[_link(item) for item in data["links"]],
        assumes_uniqueness=data["assumesUniqueness"],
        picture=data["picture"],
    )


def _link(data: messages.Link) -> Link:
    return Link(start=_candidate(data["start"]), end=_candidate(data["end"]), strong=data["strong"])


def _candidate(data: messages.Clue) -> tuple[Cell, int]:
    return _decode.cell(data), data["value"]
