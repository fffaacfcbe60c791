"""Cuts crops out of a picture of a board, as `src/crop.rs` does."""

from collections.abc import Callable

import cv2
import numpy as np
from labels import CELL_WINDOW, CROP
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Window = tuple[float, float, float]
Mapping = Callable[[Floats, Floats], tuple[Floats, Floats]]
"""From columns and rows of the board to x and y in the picture."""

DARK_NOISE = 25
LEAST_INK = 0.12
STORED_SCALE = 64
"""Crops are kept as bytes, which are this many times their values."""


def through_corners(corners: Floats, side: int) -> Mapping:
    """The flat board with these corners, clockwise from the top left."""
    square = np.array([[0, 0], [side, 0], [side, side], [0, side]], np.float32)
    matrix = cv2.getPerspectiveTransform(square, corners.astype(np.float32))

    def place(cols: Floats, rows: Floats) -> tuple[Floats, Floats]:
        x, y, depth = (a * cols + b * rows + c for a, b, c in matrix.astype(np.float32))
        return x / depth, y / depth

    return place


def darkness(
    picture: NDArray[np.uint8], place: Mapping, side: int, window: Window, shake: Floats
) -> Floats:
    """For each cell, how much darker each pixel of its crop is than the crop's median.

    `shake` moves each cell's window by a share of a cell, and stretches it.
    """
    left, top, width = window
    steps = (np.arange(2 * CROP, dtype=np.float32) + 0.5) / (2 * CROP) - 0.5
    rows, cols = np.divmod(np.arange(side * side, dtype=np.float32), side)
    across = (cols + left + width / 2 + shake[0])[:, None] + steps * width * (1 + shake[2][:, None])
    down = (rows + top + width / 2 + shake[1])[:, None] + steps * width * (1 + shake[3][:, None])
    x, y = place(*np.broadcast_arrays(across[:, None, :], down[:, :, None]))
    maps = [(axis - 0.5).reshape(-1, 2 * CROP).astype(np.float32) for axis in (x, y)]
    fine = cv2.remap(picture, maps[0], maps[1], cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    small = cv2.resize(fine, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    crops = small.reshape(-1, CROP, CROP).astype(np.float32)
    paper = np.median(crops, axis=(1, 2), keepdims=True)
    return np.asarray((paper - crops) / (paper + DARK_NOISE), np.float32)


def ink_of(picture: NDArray[np.uint8], place: Mapping, side: int) -> float:
    """The darkness of a board's ink: that of its darker cells, at their darkest pixel."""
    crops = darkness(picture, place, side, CELL_WINDOW, np.zeros((4, side * side), np.float32))
    middles = crops[:, 6:-6, 6:-6].max(axis=(1, 2))
    wholes = crops.max(axis=(1, 2))
    return max(float(np.quantile(middles, 0.88)), 0.7 * float(np.median(wholes)), LEAST_INK)


def stored(crops: Floats, ink: float) -> NDArray[np.int8]:
    """The crops as the networks see them, packed into bytes."""
    return np.asarray((np.clip(crops / ink, -1.5, 1.5) * STORED_SCALE).round(), np.int8)
