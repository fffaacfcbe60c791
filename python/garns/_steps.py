"""Solving as a person does: hints, explanations and ratings, on boards of up to 25 × 25.

With `uniqueness=False`, no step assumes that the puzzle has one solution. `ignore_prose` is as
for `solve`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, overload

from . import _columns, _decode
from ._board import Board, BoardLike, ask
from ._error import GarnsError
from ._names import HintLevel, Lang
from ._results import Explanation, Rating, Technique
from ._wire import ask_standalone

if TYPE_CHECKING:
    from . import _messages as messages


def hint(
    board: BoardLike,
    *,
    level: HintLevel = "full",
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
    return _decode.explanation(ask(board, {"hint": request}, lang, timeout, ignore_prose)["hint"])


def explain(
    board: BoardLike,
    *,
    from_entries: bool = False,
    uniqueness: bool = True,
    pictures: bool = False,
    ignore_prose: bool = False,
    timeout: float | None = 60,
    lang: Lang = "en",
) -> Explanation:
    """Every step to the solution. `from_entries` starts at the player's position, not the clues."""
    request: messages.ExplainRequest = {
        "from_entries": from_entries,
        "uniqueness": uniqueness,
        "pictures": pictures,
    }
    return _decode.explanation(
        ask(board, {"explain": request}, lang, timeout, ignore_prose)["explain"]
    )


def walkthrough(
    board: BoardLike,
    *,
    from_entries: bool = False,
    uniqueness: bool = True,
    ignore_prose: bool = False,
    timeout: float | None = 60,
    lang: Lang = "en",
) -> str:
    """The steps of `explain` as one HTML page, with a picture for each."""
    request: messages.WalkthroughRequest = {"from_entries": from_entries, "uniqueness": uniqueness}
    return ask(board, {"walkthrough": request}, lang, timeout, ignore_prose)["walkthrough"]


def techniques(*, lang: Lang = "en") -> list[Technique]:
    """Every technique that a solve may use."""
    return [_decode.technique(it) for it in ask_standalone({"techniques": {}}, lang)["techniques"]]


def practice(
    board: BoardLike,
    technique: str,
    *,
    ignore_prose: bool = False,
    timeout: float | None = 60,
    lang: Lang = "en",
) -> Board | None:
    """The position just before the step of `technique`, with entries and pencil marks.

    It is None unless the puzzle's solve needs that technique, and nothing harder.
    """
    request: messages.PracticeRequest = {"technique": technique}
    position = ask(board, {"practice": request}, lang, timeout, ignore_prose)["practice"]
    return None if position is None else Board(position)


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
        return Rating(status="unsound", lower_bound=False, message=str(error))


def _rate(
    board: BoardLike, uniqueness: bool, ignore_prose: bool, timeout: float | None, lang: Lang
) -> Rating:
    data = ask(board, {"rate": {"uniqueness": uniqueness}}, lang, timeout, ignore_prose)["rate"]
    return _decode.rating(data)
