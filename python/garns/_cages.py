"""The arithmetic of Killer cages."""

from collections.abc import Iterable

from . import _engine
from ._board import BoardLike, ask
from ._model import CellLike, Lang
from ._results import CageFit, Combinations
from ._wire import cell_name, decode, encode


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
    query = {"sum": sum, "size": size, "max": max, "exclude": exclude, "require": require}
    return Combinations(**decode(_engine.ask(encode({"combinations": query}), lang)))


def cage_fits(
    board: BoardLike,
    cell: CellLike,
    *,
    exclude: Iterable[int] = (),
    require: Iterable[int] = (),
    lang: Lang = "en",
) -> list[CageFit]:
    """What can still be placed in each cage that holds `cell`. Raises if there is none."""
    request = {"cage_fits": {"cell": cell_name(cell), "exclude": exclude, "require": require}}
    return [
        CageFit(**fit | {"candidates": {at["cell"]: at["values"] for at in fit["candidates"]}})
        for fit in ask(board, request, lang)
    ]
