"""The arithmetic of Killer cages."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from . import _decode
from ._board import BoardLike, ask
from ._model import CellLike
from ._names import Lang
from ._results import CageFit, Combinations
from ._wire import ask_standalone, cell_name

if TYPE_CHECKING:
    from . import _messages as messages


def combinations(
    sum: int, size: int, *, exclude: Iterable[int] = (), require: Iterable[int] = (), max: int = 9
) -> list[list[int]]:
    """The sets of `size` distinct digits from 1 to `max` that total `sum`, in ascending order.

    `max` may be up to 128, and more than a million combinations are refused.

    >>> combinations(10, 2, exclude=[1, 4])
    [[2, 8], [3, 7]]
    """
    return explain_combinations(sum, size, exclude=exclude, require=require, max=max).combinations


def explain_combinations(
    sum: int,
    size: int,
    *,
    exclude: Iterable[int] = (),
    require: Iterable[int] = (),
    max: int = 9,
    lang: Lang = "en",
) -> Combinations:
    """The `combinations`, with the digits in every one and in none, or why there are none."""
    request: messages.CombinationsRequest = {
        "sum": sum,
        "size": size,
        "max": max,
        "exclude": exclude,
        "require": require,
    }
    return _decode.combinations(ask_standalone({"combinations": request}, lang)["combinations"])


def cage_fits(
    board: BoardLike,
    cell: CellLike,
    *,
    exclude: Iterable[int] = (),
    require: Iterable[int] = (),
    lang: Lang = "en",
) -> list[CageFit]:
    """What can still be placed in each cage that holds `cell`. Raises if there is none."""
    request: messages.CageFitsRequest = {
        "cell": cell_name(cell),
        "exclude": exclude,
        "require": require,
    }
    fits = ask(board, {"cage_fits": request}, lang)["cage_fits"]
    return [_decode.cage_fit(fit) for fit in fits]
