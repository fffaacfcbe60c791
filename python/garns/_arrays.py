"""Stacks of boards in NumPy arrays. NumPy is imported only when one is given."""

from __future__ import annotations

import functools
import math
from typing import TYPE_CHECKING, Any

from . import _engine
from ._board import Board, BoardLike
from ._error import GarnsError

if TYPE_CHECKING:
    from numpy.typing import NDArray

# The kernels take a byte a cell, and keep one value for all that is out of range.
_LARGEST_SIDE = 254


def is_array(value: object) -> bool:
    return hasattr(value, "__array__")


def stack(array: object, like: BoardLike | None) -> tuple[NDArray[Any], _engine.Draft]:
    """The array shaped (k, N, N), copied only if the engine cannot walk it, and its geometry."""
    import numpy as np

    boards = np.asarray(array.filled(0) if isinstance(array, np.ma.MaskedArray) else array)
    if boards.dtype.kind not in "iu":
        raise TypeError(f"the array must hold integers, not {boards.dtype}")
    side = math.isqrt(math.prod(boards.shape[1:]))
    wrong_shape = GarnsError(
        f"the array is shaped {boards.shape}, and must be (k, N, N) or (k, N * N) with N a side"
        " that has boxes; for one board, pass array[None]"
    )
    if boards.shape[1:] not in [(side, side), (side * side,)]:
        raise wrong_shape
    if side > _LARGEST_SIDE:
        raise GarnsError(f"boards in an array may be at most {_LARGEST_SIDE} wide", "limit")
    if like is None:
        try:
            like = _classic_board(side)
        except GarnsError as error:
            raise wrong_shape from error
    template = Board(like)
    if template.layout:
        raise GarnsError("an array holds single grids, and `like` has several that overlap")
    if template.size != side:
        raise GarnsError(f"the array's boards have side {side}, and `like` has {template.size}")
    if template.unchecked:
        raise GarnsError(f"`like` has rules that Garns does not check: {template.unchecked}")
    boards = np.require(boards, boards.dtype.newbyteorder("="), "A")
    return boards.reshape(len(boards), side, side), template._draft


@functools.cache
def _classic_board(side: int) -> Board:
    return Board.empty(side)


def refuse_like(like: BoardLike | None) -> None:
    if like is not None:
        raise TypeError("`like` goes only with an array of boards, of integers")
