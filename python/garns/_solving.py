"""The functions that search. They let other threads run, and stop at Ctrl-C or at `timeout`."""

from __future__ import annotations

import operator
import secrets
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, overload

from . import _arrays, _columns, _decode, _engine
from ._board import Board, BoardLike, ask, empty_board
from ._error import GarnsError
from ._model import LayoutLike
from ._names import Grade, Lang, Symmetry
from ._results import Audit, Outcome, Repair
from ._wire import seconds

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from . import _messages as messages


@overload
def solve(
    board: _columns.Column, *, ignore_prose: bool = False, timeout: float | None = 60
) -> list[str | None]: ...
@overload
def solve(
    board: BoardLike, *, ignore_prose: bool = False, timeout: float | None = 60, lang: Lang = "en"
) -> Outcome: ...
def solve(
    board: BoardLike, *, ignore_prose: bool = False, timeout: float | None = 60, lang: Lang = "en"
) -> Outcome | list[str | None]:
    """Whether the clues have no solution, one, or several. After `timeout` seconds, `unknown`.

    Written rules, cell colours and fog may state what Garns does not check. A puzzle that has any
    is `unique` or `unknown`, unless `ignore_prose` asks for the checked rules alone.

    A list or a column of strings gives each one's solution as a string, or None unless it has
    exactly one.
    """
    texts = _columns.strings(board)
    if texts is not None:
        return _engine.solve_column(texts, seconds(timeout))
    return _decode.outcome(ask(board, {"solve": {}}, lang, timeout, ignore_prose)["solve"])


@overload
def count_solutions(
    board: NDArray[Any],
    limit: int = 2,
    *,
    like: BoardLike | None = None,
    ignore_prose: bool = False,
    timeout: float | None = 60,
) -> NDArray[np.int64]: ...
@overload
def count_solutions(
    board: _columns.Column,
    limit: int = 2,
    *,
    ignore_prose: bool = False,
    timeout: float | None = 60,
) -> list[int | None]: ...
@overload
def count_solutions(
    board: BoardLike, limit: int = 2, *, ignore_prose: bool = False, timeout: float | None = 60
) -> int | None: ...
def count_solutions(
    board: BoardLike,
    limit: int = 2,
    *,
    like: BoardLike | None = None,
    ignore_prose: bool = False,
    timeout: float | None = 60,
) -> NDArray[np.int64] | int | list[int | None] | None:
    """The number of solutions, or `limit` if there are that many. None if it is not known.

    A NumPy array, as for `is_valid`, gives a number for each of its boards: 0 where a value is out
    of range, and -1 where the time, `timeout` seconds a board, ran out. So does a column of
    strings, with -1 for one that is no whole board too. A list of strings gives a list, with None
    for -1.
    """
    if not 1 <= operator.index(limit) < 2**63:
        raise GarnsError(f"`limit` must be from 1 to 2**63 - 1, not {limit}")
    texts = _columns.strings(board)
    if texts is not None:
        _arrays.refuse_like(like)
        counts = _engine.count_solutions_column(texts, limit, seconds(timeout), ignore_prose)
        numbers: NDArray[np.int64] | list[int | None] = _columns.like(board, counts, "int64")
        return numbers
    if _arrays.is_array(board):
        return _engine.count_solutions_each(*_arrays.stack(board, like), limit, seconds(timeout))
    _arrays.refuse_like(like)
    answer = ask(
        board, {"count_solutions": {"limit": limit}}, timeout=timeout, ignore_prose=ignore_prose
    )
    return answer["count_solutions"]


def audit(
    board: BoardLike, *, ignore_prose: bool = False, timeout: float | None = 60, lang: Lang = "en"
) -> Audit:
    """Why a puzzle is unsound and what would mend it, or what a sound one could lose."""
    return _decode.audit(ask(board, {"audit": {}}, lang, timeout, ignore_prose)["audit"])


def audit_report(
    board: BoardLike, *, ignore_prose: bool = False, timeout: float | None = 60, lang: Lang = "en"
) -> str:
    """The audit as one HTML page, with its clues and rules marked on a drawing."""
    return ask(board, {"audit_report": {}}, lang, timeout, ignore_prose)["audit_report"]


def repair(
    board: BoardLike,
    *,
    top: int = 3,
    restore_symmetry: bool = False,
    likelihoods: Iterable[Iterable[float]] | None = None,
    ignore_prose: bool = False,
    timeout: float | None = 60,
    lang: Lang = "en",
) -> Repair:
    """Suggest, `top` at most, what a misread board should have been.

    A puzzle that has one solution is never given a `clear` repair, unless `restore_symmetry` says
    that one which is one clue off a symmetric pattern was printed symmetric. Nor is one with
    written rules, cell colours or fog, unless `ignore_prose`.

    `likelihoods`, such as those of a `Scan`, give for each cell in reading order the chance of each
    clue from 0 (none) up.
    """
    request: messages.RepairRequest = {
        "top": top,
        "restore_symmetry": restore_symmetry,
        "likelihoods": likelihoods,
    }
    return _decode.repair(ask(board, {"repair": request}, lang, timeout, ignore_prose)["repair"])


def generate(
    size: int | None = None,
    *,
    box: tuple[int, int] | None = None,
    layout: LayoutLike | None = None,
    like: BoardLike | None = None,
    symmetry: Symmetry | None = None,
    clues: int | None = None,
    killer: bool = False,
    jigsaw: bool = False,
    diagonal: bool = False,
    difficulty: Grade | None = None,
    technique: str | None = None,
    at_step: bool = False,
    seed: int | None = None,
    timeout: float | None = 60,
    lang: Lang = "en",
) -> Board:
    """Make a puzzle that has exactly one solution: 9 × 9 by default, and up to 16 × 16.

    `layout` asks for overlapping grids, `jigsaw` for fresh regions and `diagonal` for a Sudoku X.
    `like` gives the shape and the rules of another board. The puzzle is minimal, unless it must
    have so many `clues`, a `difficulty`, or a `technique` as its hardest step. `at_step` gives the
    position just before that step. One `seed` gives the same puzzle anywhere.
    """
    if like is None:
        like = empty_board(size, box, layout, for_jigsaw=jigsaw)
    elif size is not None or box is not None or layout is not None:
        raise GarnsError("`like` cannot go with `size`, `box` or `layout`")
    seed = secrets.randbits(64) if seed is None else seed
    recipe: messages.GenerateRequest = {
        "symmetry": symmetry,
        "clues": clues,
        "killer": killer,
        "jigsaw": jigsaw,
        "diagonal": diagonal,
        "difficulty": difficulty,
        "technique": technique,
        "at_step": at_step,
        "seed": seed,
    }
    return Board(ask(like, {"generate": recipe}, lang, timeout)["generate"])
