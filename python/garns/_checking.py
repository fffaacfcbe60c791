"""Checking boards and cells, and writing boards."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal, overload

from . import _arrays, _columns, _decode, _engine
from ._board import Board, BoardLike, ask, write
from ._model import CellLike
from ._names import Lang, OutputFormat, Rule
from ._results import CellCheck, Report
from ._wire import cell_name, encode

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def check(
    board: BoardLike,
    *,
    unique: bool = False,
    ignore_prose: bool = False,
    timeout: float | None = 60,
    lang: Lang = "en",
) -> Report:
    """Find every cell that breaks a rule. A valid board may still have no solution.

    With `unique`, the clues must also have exactly one solution, found within `timeout` seconds,
    and an entry that differs from it is a finding.
    """
    return _decode.report(
        ask(board, {"check": {"unique": unique}}, lang, timeout, ignore_prose)["check"]
    )


@overload
def is_valid(board: NDArray[Any], *, like: BoardLike | None = None) -> NDArray[np.bool_]: ...
@overload
def is_valid(board: _columns.Column) -> list[bool]: ...
@overload
def is_valid(board: BoardLike) -> bool: ...
def is_valid(
    board: BoardLike, *, like: BoardLike | None = None
) -> NDArray[np.bool_] | bool | list[bool]:
    """Whether a board breaks no rule or, for a NumPy array, whether each of its boards does.

    The array is shaped (k, N, N) or (k, N * N), of any integer type, with 0 for an empty cell. A
    value out of range makes its board invalid. `like` gives other boxes, or regions, diagonals
    and cages, than the usual. An array is always a stack, so (16, 16) is sixteen 4 × 4 boards.

    A list or a column of strings gives an answer for each. One that is no board is not valid.
    """
    texts = _columns.strings(board)
    if texts is not None:
        _arrays.refuse_like(like)
        verdicts = _engine.is_valid_column(texts)
        answers: NDArray[np.bool_] | list[bool] = _columns.like(board, verdicts, "bool")
        return answers
    if _arrays.is_array(board):
        return _engine.is_valid_each(*_arrays.stack(board, like))
    _arrays.refuse_like(like)
    return Board(board)._draft.valid()


def check_cell(
    board: BoardLike, cell: CellLike, *, rules: Iterable[Rule] | None = None, lang: Lang = "en"
) -> CellCheck:
    """Whether one cell meets the rules, or only those in `rules`. The range is always checked."""
    answer = ask(board, {"check_cell": {"cell": cell_name(cell), "rules": rules}}, lang)
    return _decode.cell_check(answer["check_cell"])


@overload
def convert(
    board: BoardLike,
    to: OutputFormat,
    *,
    lossy: bool = False,
    mark_findings: bool = False,
    symbols: str | None = None,
    lang: Lang = "en",
) -> str: ...
@overload
def convert(
    board: BoardLike,
    to: Literal["png"],
    *,
    lossy: bool = False,
    mark_findings: bool = False,
    symbols: str | None = None,
    lang: Lang = "en",
) -> bytes: ...
def convert(
    board: BoardLike,
    to: OutputFormat | Literal["png"],
    *,
    lossy: bool = False,
    mark_findings: bool = False,
    symbols: str | None = None,
    lang: Lang = "en",
) -> str | bytes:
    """The board as text in another format, or as the bytes of a PNG.

    `line`, `grid` and `csv` hold the clues alone. A `link` opens in SudokuPad, with the solution.
    Any rule that the format cannot hold raises `GarnsError`, unless `lossy`. Written rules, cell
    colours, fog and a stated solution that it cannot hold are dropped with a warning, or silently
    if `lossy`.
    `mark_findings` marks the faulty cells in an SVG. `symbols`, such as `A-P`, are written in
    place of numbers in `line`, `grid`, `csv` and `svg`.
    """
    if to == "png":
        request = {"to": "svg", "lossy": lossy, "mark_findings": mark_findings, "symbols": symbols}
        return _engine.png(Board(board, lang=lang)._draft, encode(request), lang)
    converted = write(board, to, lossy, mark_findings, lang, symbols)
    if converted["warning"] is not None:
        warnings.warn(converted["warning"], stacklevel=2)
    return converted["text"]
