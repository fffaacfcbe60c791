"""Labelled crops, from drawn boards and from the photographs that are marked for training."""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path

import crops
import cv2
import numpy as np
from capture import captured
from drawing import CELL, MARGIN, SIDE, SIZE, Drawing
from labels import CELL_WINDOW, EDGE_WINDOW, NO_SUM, SUM_WINDOW, UNKNOWN
from numpy.typing import NDArray
from pictures import Board, Corners

Samples = tuple[NDArray[np.int8], NDArray[np.int64]]


def photographed(drawing: Drawing, least_cell: int) -> tuple[NDArray[np.uint8], crops.Mapping]:
    """The drawing as a screen shows it or, more often, as a camera sees it on paper."""
    random = drawing.random
    shade = drawing.shade / np.float32(255)
    if drawing.chance(0.15):
        # A printing press makes gray out of dots.
        wave = np.sin(np.arange(SIZE, dtype=np.float32) * random.uniform(0.9, 1.8))
        shade = np.clip(shade * (1 + np.outer(wave, wave) * 2), 0, 1)
    cell = float(np.exp(random.uniform(np.log(least_cell), np.log(CELL))))
    size = round(SIZE * cell / CELL)
    most_blur = cell * min(0.06, 0.85 / least_cell)
    picture = captured(drawing.ink, shade, (size, size), most_blur, random)
    near, far = MARGIN * size / SIZE, (SIZE - MARGIN) * size / SIZE
    corners = np.array([[near, near], [far, near], [far, far], [near, far]], np.float32)
    return picture, crops.through_corners(corners, SIDE)


def shaken(random: np.random.Generator, side: int, amount: float) -> crops.Floats:
    """Random errors in the place and the size of each cell's window."""
    return random.normal(0, amount, (4, side * side)).astype(np.float32)


def drawn_cells(random: np.random.Generator) -> Samples:
    """The cells of one drawn board."""
    drawing = Drawing(random, is_killer=random.random() < 0.16)
    # A digit needs over six pixels of height to be legible.
    picture, place = photographed(
        drawing, least_cell=max(12, round(6.5 * CELL / drawing.least_height))
    )
    found = crops.darkness(picture, place, SIDE, CELL_WINDOW, shaken(random, SIDE, 0.025))
    ink = crops.ink_of(picture, place, SIDE) * random.uniform(0.85, 1.15)
    # Apps show a chosen cell's digit in white on a dark ground.
    is_light = (random.random(len(found)) < 0.05) & (drawing.cells[:, 1] == 0)
    found[is_light, 3:-3, 3:-3] *= -random.uniform(0.4, 1.5)
    return crops.stored(found, ink), drawing.cells


def drawn_cages(random: np.random.Generator) -> Samples:
    """The corners that have a sum, and some of the other corners and of the left edges."""
    drawing = Drawing(random, is_killer=random.random() < 0.85)
    picture, place = photographed(
        drawing, least_cell=max(30, round(6.5 * CELL / drawing.sum_height))
    )
    ink = crops.ink_of(picture, place, SIDE) * random.uniform(0.85, 1.15)
    corners = crops.darkness(picture, place, SIDE, SUM_WINDOW, shaken(random, SIDE, 0.018))
    cages = drawing.cages
    if drawing.chance(0.5):
        picture, cages = np.ascontiguousarray(picture.T), cages.T
    edges = crops.darkness(picture, place, SIDE, EDGE_WINDOW, shaken(random, SIDE, 0.018))
    is_border = (cages != np.roll(cages, 1, axis=1)).ravel()
    is_inner = np.arange(SIDE * SIDE) % SIDE > 0
    labels = np.full((2, SIDE * SIDE, 3), UNKNOWN)
    labels[0, :, :2], labels[1, :, 2] = drawing.sums, is_border
    has_sum = drawing.sums[:, 1] != NO_SUM
    kept = np.stack([~has_sum, is_inner]) & (random.random((2, SIDE * SIDE)) < 0.35)
    kept[0] |= has_sum
    return crops.stored(np.stack([corners, edges])[kept], ink), labels[kept]


def is_held_out(board: Board) -> bool:
    """A quarter of the puzzles are kept for testing, with every photograph of them."""
    return sum(int(mark) for mark in board.clues or board.digits if mark.isdigit()) % 4 == 0


def photographed_cells(
    boards: list[Board], random: np.random.Generator, copies: int
) -> Iterator[Samples]:
    """The cells of each photograph that is not held out, `copies` times over."""
    boards = [board for board in boards if not is_held_out(board)]
    found = largest_grids([board.path for board in boards if not board.corners])
    for board in boards:
        corners = board.corners or found.get(str(board.path))
        if not corners:
            continue
        picture = cv2.imread(str(board.path), cv2.IMREAD_GRAYSCALE | cv2.IMREAD_IGNORE_ORIENTATION)
        place = crops.through_corners(np.array(corners, np.float32), 9)
        ink = crops.ink_of(picture, place, 9)
        labels = np.array([labels_of(board, index) for index in range(81)])
        has_ink = np.array([mark != "." for mark in board.digits])
        for _ in range(copies):
            cells = crops.darkness(picture, place, 9, CELL_WINDOW, shaken(random, 9, 0.03))
            kept = has_ink | (random.random(81) < 0.35)
            yield crops.stored(cells[kept], ink * random.uniform(0.7, 1.5)), labels[kept]


def labels_of(board: Board, index: int) -> tuple[int, ...]:
    """One cell's labels, in the order of `CELL_HEADS`."""
    mark = board.digits[index]
    if not mark.isdigit():
        return (0, UNKNOWN, UNKNOWN, 0, UNKNOWN)
    is_handwritten = int(board.clues[index] != mark) if board.clues else UNKNOWN
    return (int(mark), is_handwritten, 0, 0, 0)


def largest_grids(paths: list[Path]) -> dict[str, Corners]:
    """The corners of the largest 9 × 9 grid in each picture, as the scanner finds them."""
    scan = "cargo run --quiet --release -- scan --format json".split()  # noqa: SIM905
    # The exit status only says whether every board was read for sure.
    lines = subprocess.run([*scan, *paths], stdout=subprocess.PIPE, text=True, check=False).stdout
    grids = [grid for grid in map(json.loads, lines.splitlines()) if grid["size"] == 9]
    grids.sort(key=lambda grid: cv2.contourArea(np.array(grid["corners"], np.float32)))
    return {grid["source"]: grid["corners"] for grid in grids}
