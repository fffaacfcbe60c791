"""Draws digits as a pen does: smooth strokes through points that wander."""

import cv2
import numpy as np
from numpy.typing import NDArray

STROKES = {
    1: ["50 59", "23 50 59", "13 60 59", "32 50 50 59|29 79", "60 49", "15 60 60 59", "24 60 60 49|19 89"],
    2: [
        "22 50 82 55 19 19 89",
        "21 60 73 38 18 27 59 88",
        "11 50 72 19 19 98",
        "22 50 73 57 29 17 46 89",
        "12 40 71 64 29 29 89",
    ],
    3: ["21 50 72 44 44 86 69 28", "20 80 80 44 44 86 59 18", "11 60 72 34 34 75 77 39 18"],
    4: [
        "50 16 16 96|63 69",
        "20 15 15 85|70 79",
        "69 60 60 16 16 96",
        "30 24 45 74|70 69",
        "60 17 17 96|65 59",
    ],
    5: ["80 30 30 24 24 64 86 59 18", "30 24 24 64 77 49 28|30 90", "80 41 33 65 77 49 19"],
    6: ["70 33 17 49 86 55 27", "60 24 28 59 77 55 36 38", "81 50 23 27 59 87 65 26", "40 25 29 68 75 45 27"],
    7: ["10 80 80 39", "10 80 80 49|25 85", "12 10 10 80 80 59", "11 50 80 80 55 49|35 84"],
    8: ["71 50 22 55 77 59 27 55 71", "50 22 44 72 50|54 26 49 87 54", "80 40 32 66 59 28 45 81", "61 31 33 67 49 37 64 90"],
    9: ["71 40 22 44 72 71 71 69", "71 40 12 44 81 81 77 49 18", "81 50 22 34 73 80 80 49"],
}
"""The ways to write each digit. A point is its x and its y from 0 to 9, and `|` lifts the pen.
A point that comes twice is a corner."""

SUBPIXEL_BITS = 4


def write(
    ink: NDArray[np.uint8],
    digit: int,
    centre: tuple[float, float],
    height: float,
    pen: tuple[int, int],
    random: np.random.Generator,
) -> None:
    """Draws on `ink` with a pen of a given width and darkness."""
    width, slant = random.uniform(0.5, 1.1), random.normal(-0.12, 0.2)
    shape = np.array([[width, random.normal(0, 0.08)], [slant, 1]]) * height / 9
    wander = random.normal(0, random.uniform(0.2, 0.6), (100, 2))
    for stroke in str(random.choice(STROKES[digit])).split("|"):
        points = [np.array(divmod(int(at), 10)) + wander[int(at)] for at in stroke.split()]
        path = (smoothed(np.array(points)) - 4.5) @ shape + centre
        fixed = (path * (1 << SUBPIXEL_BITS)).astype(np.int32)
        cv2.polylines(ink, [fixed], False, (pen[1],), pen[0], cv2.LINE_AA, SUBPIXEL_BITS)


def smoothed(points: NDArray[np.float64]) -> NDArray[np.float64]:
    """A Catmull-Rom curve through the points."""
    padded = np.concatenate([points[:1], points, points[-1:]])
    t = np.linspace(0, 1, 6)[:, None]
    pieces = [
        b
        + t * (c - a) / 2
        + t**2 * (a - 2.5 * b + 2 * c - d / 2)
        + t**3 * (3 * (b - c) + d - a) / 2
        for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
    ]
    return np.concatenate(pieces)
