"""Books of puzzles, as PDF."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Literal

from . import _engine
from ._board import Board, BoardLike
from ._error import GarnsError
from ._names import Lang, Paper
from ._wire import encode, seconds

if TYPE_CHECKING:
    from . import _messages as messages


def book(
    puzzles: Iterable[BoardLike] | Mapping[str, Iterable[BoardLike]],
    *,
    title: str = "",
    title_page: bool = False,
    per_page: Literal[1, 2, 4, 6] | None = None,
    paper: Paper = "a4",
    binding: int | None = None,
    answers: bool = False,
    symbols: str | None = None,
    ignore_prose: bool = False,
    timeout: float | None = 60,
    lang: Lang = "en",
) -> bytes:
    """A PDF of numbered puzzles with their kinds, rules and grades and, with `answers`, solutions.

    A mapping gives sections, each of which starts a page under its key. `binding` is the extra
    margin at the spine, in millimetres.

    A puzzle that is not sound is left out with a warning, which counts the `puzzles` from 1. Two
    that share a solution get a warning too. If none is left, or the font cannot set `title`, it
    raises `GarnsError`.
    """
    sections = puzzles if isinstance(puzzles, Mapping) else {"": puzzles}
    if any(isinstance(section, str | bytes) for section in sections.values()):
        raise TypeError("`book` takes many puzzles; for a file, pass garns.read(path)")
    settings: messages.BookSettings = {
        "title": title,
        "title_page": title_page,
        "paper": paper,
        "binding": binding,
        "per_page": per_page,
        "answers": answers,
        "symbols": symbols,
    }
    pages = _engine.Book(encode(settings), lang)
    number = 0
    for name, section in sections.items():
        if warning := pages.start_section(name):
            warnings.warn(f"{name}: {warning}", stacklevel=2)
        for puzzle in section:
            number += 1
            try:
                remarks = pages.add(Board(puzzle, lang=lang)._draft, seconds(timeout), ignore_prose)
            except GarnsError as error:
                remarks = [str(error)]
            for remark in remarks:
                warnings.warn(f"{number}: {remark}", stacklevel=2)
    if pages.count() == 0:
        raise GarnsError("no puzzle is fit to print", "input")
    return pages.pdf()
