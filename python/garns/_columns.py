"""Columns of a data set: a list, or a pandas or NumPy column, with one board in each string."""

from __future__ import annotations

import math
import warnings
from collections.abc import Iterable
from numbers import Real
from typing import TYPE_CHECKING, Any, TypeAlias, overload

from . import _arrays, _engine
from ._board import Board, BoardLike, ask
from ._error import GarnsError
from ._names import AddedColumn, Grade, Lang
from ._wire import seconds

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Column: TypeAlias = "list[str] | list[str | None] | tuple[str, ...] | NDArray[np.str_]"

# The smallest board has this many cells, so no shorter string is one.
_SHORTEST_BOARD = 16
_CLASSIC_CELLS = 81
# A longer list is not the rows, or the cells, of one board.
_MOST_PARTS = 625


def strings(value: object) -> list[str | None] | None:
    """The strings of a column, with None for a missing one. None if `value` is no column."""
    is_array = _arrays.is_array(value)
    if is_array:
        kind = getattr(getattr(value, "dtype", None), "kind", "O")
        if kind not in "OSTU" or len(getattr(value, "shape", ())) != 1:
            return None
    elif not isinstance(value, list | tuple):
        return None
    texts = _texts(value)
    if not texts or (isinstance(value, list | tuple) and all(item is None for item in value)):
        return texts
    if not any(text and len(text) >= _SHORTEST_BOARD for text in texts):
        return texts if is_array and len(texts) > _MOST_PARTS else None
    if not is_array and len(texts) <= _MOST_PARTS and not any(map(_may_be_board, texts)):
        return None
    return None if _are_rows(texts) else texts


def _may_be_board(text: str | None) -> bool:
    """Whether a string is as long as a 9 × 9 board, or reads as a smaller one."""
    try:
        return text is not None and (len(text) >= _CLASSIC_CELLS or Board(text).size > 1)
    except GarnsError:
        return False


def _texts(column: Any) -> list[str | None]:
    items = column.tolist() if hasattr(column, "tolist") else column
    return [item if isinstance(item, str) else _decoded(item) for item in items]


def _decoded(item: object) -> str | None:
    return item.decode(errors="replace") if isinstance(item, bytes) else None


def _are_rows(texts: list[str | None]) -> bool:
    """Whether the strings are the rows of one board, as sixteen of sixteen cells may be."""
    if not 1 < len(texts) <= _MOST_PARTS or None in texts:
        return False
    try:
        board = Board([text or "" for text in texts])
    except GarnsError:
        return False
    if len(texts) <= board.size // 2 or any(len(text or "") >= board.size**2 for text in texts):
        return False
    return 2 * sum(_is_puzzle(text or "") for text in texts) <= len(texts)


def _is_puzzle(text: str) -> bool:
    """Whether a string is a whole board with as many clues as a row has cells.

    A row of a 16 × 16 board hardly ever is, since it would need four clues and none above 4.
    """
    try:
        board = Board(text)
    except GarnsError:
        return False
    clues = sum(bool(value) for row in board.clues for value in row)
    return not board.damaged and clues >= board.size > 1


def like(column: object, results: list[Any], dtype: str) -> Any:
    """The results as an array if the column was one, so that they can select its rows."""
    if not _arrays.is_array(column):
        return results
    import numpy as np

    return np.array([-1 if result is None else result for result in results], dtype)


@overload
def canonical(board: Column, *, ignore_prose: bool = False) -> list[str | None]: ...
@overload
def canonical(board: BoardLike, *, ignore_prose: bool = False, lang: Lang = "en") -> Board: ...
def canonical(
    board: BoardLike, *, ignore_prose: bool = False, lang: Lang = "en"
) -> list[str | None] | Board:
    """The form that a puzzle shares with its twins, which differ only by labels and line order.

    One with written rules, cell colours or fog stays as it is, unless `ignore_prose` drops them.
    A column of strings gives a string for each, or None where there is no whole board.
    """
    texts = strings(board)
    if texts is not None:
        return _engine.canonical_column(texts, ignore_prose)
    return Board(ask(board, {"canonical": {"ignore_prose": ignore_prose}}, lang)["canonical"])


def check_solutions(puzzles: Iterable[Any], solutions: Iterable[Any]) -> Any:
    """Whether each solution is full, breaks no rule, and keeps the clues of its puzzle.

    Both are columns of strings. The result is a list, or an array if `puzzles` is one.
    """
    if isinstance(puzzles, str | bytes) or isinstance(solutions, str | bytes):
        raise TypeError("`check_solutions` takes two columns; put a single string in a list")
    left, right = _texts(puzzles), _texts(solutions)
    if len(left) != len(right):
        raise GarnsError(f"there are {len(left)} puzzles and {len(right)} solutions")
    return like(puzzles, _engine.check_solutions_column(left, right), "bool")


def filter_puzzles(
    puzzles: Iterable[Any],
    *,
    add: Iterable[AddedColumn] = (),
    unique: bool = False,
    minimal: bool = False,
    clues: tuple[int, int] | None = None,
    difficulty: Grade | None = None,
    technique: str | None = None,
    distinct: bool = False,
    not_in: Iterable[Any] = (),
    by_solution: bool = False,
    ignore_prose: bool = False,
    timeout: float | None = 60,
) -> dict[str, list[Any]]:
    """What `garns filter --add` gives, for a column of strings: a list for each new column.

    There is always a `reason`, which is None where the puzzle passes the tests. `clues` is the
    least and the most. `not_in` is another column, and `by_solution` makes it and `distinct`
    compare solution grids. `timeout` is for each puzzle.
    """
    if any(isinstance(column, str | bytes) for column in (puzzles, not_in, add)):
        raise TypeError(
            "`filter_puzzles` takes columns and a list of names; for a file, pass garns.read(path)"
        )
    if by_solution and not distinct and isinstance(not_in, tuple) and not not_in:
        raise GarnsError("`by_solution` needs `distinct` or `not_in`")
    archive = [text for text in _boards(not_in) if text is not None]
    names: list[str] = list(dict.fromkeys([*add, "reason"]))
    tests: dict[str, object] = {
        "unique": unique,
        "minimal": minimal,
        "clues": clues,
        "difficulty": difficulty,
        "technique": technique,
        "distinct": distinct,
        "not_in": archive,
        "by_solution": by_solution,
        "seconds": seconds(timeout),
        "ignore_prose": ignore_prose,
    }
    columns, skipped = _engine.screen_column(_boards(puzzles), names, tests)
    if archive and skipped == len(archive):
        raise GarnsError("nothing in `not_in` is a puzzle that can be compared", "input")
    if skipped:
        warnings.warn(f"{skipped} in `not_in` are faulty, and are not compared", stacklevel=2)
    return dict(zip(names, columns, strict=True))


def _boards(column: Iterable[Any]) -> list[str | None]:
    """The boards of a column as strings. A number has lost its leading zeros, and so is refused."""
    items = [str(item) if isinstance(item, Board) else item for item in column]
    if any(isinstance(item, Real) and not math.isnan(item) for item in items):
        raise TypeError("the column holds numbers; read it as strings, as with dtype=str")
    return _texts(items)
