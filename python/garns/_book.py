"""Books of puzzles, as PDF."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from typing import Literal

from . import _engine
from ._board import Board, BoardLike
from ._error import GarnsError
from ._names import Lang
from ._wire import seconds


def book(
    puzzles: Iterable[BoardLike],
    *,
    title: str = "",
    per_page: Literal[1, 2, 4, 6] = 4,
    paper: Literal["a4", "letter"] = "a4",
    answers: bool = False,
    symbols: str | None = None,
    ignore_prose: bool = False,
    timeout: float | None = 60,
    lang: Lang = "en",
) -> bytes:
    """A PDF of numbered puzzles with their grades and, with `answers`, their solutions.

    A puzzle that is not sound is left out with a warning, which counts the `puzzles` from 1. Two
    that share a solution get a warning too. If none is left, it raises `GarnsError`.
    """
    if isinstance(puzzles, str | bytes):
        raise TypeError("`book` takes many puzzles; for a file, pass garns.read(path)")
    pages = _engine.Book(title, paper, per_page, answers, symbols, lang)
    if warning := pages.title_warning():
        warnings.warn(warning, stacklevel=2)
    for number, puzzle in enumerate(puzzles, 1):
        try:
            remarks = pages.add(Board(puzzle, lang=lang)._draft, seconds(timeout), ignore_prose)
        except GarnsError as error:
            remarks = [str(error)]
        for remark in remarks:
            warnings.warn(f"{number}: {remark}", stacklevel=2)
    if pages.count() == 0:
        raise GarnsError("no puzzle is fit to print", "input")
    return pages.pdf()
