"""Times `garns.is_valid` beside checks in NumPy, and prints the rows of a Markdown table."""

import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import garns
import numpy as np
from numpy.typing import NDArray

Boards = NDArray[np.integer[Any]]
Check = Callable[[Boards], NDArray[np.bool_]]


def by_sorting(boards: Boards) -> NDArray[np.bool_]:
    """The usual way: sort each unit, and look for equal neighbours."""
    boxes = boards.reshape(-1, 3, 3, 3, 3).swapaxes(2, 3).reshape(-1, 9, 9)
    valid: NDArray[np.bool_] = np.asarray(((boards >= 0) & (boards <= 9)).all(axis=(1, 2)))
    for units in (boards, boards.swapaxes(1, 2), boxes):
        ordered = np.sort(units, axis=2)
        valid &= ~((ordered[..., 1:] == ordered[..., :-1]) & (ordered[..., 1:] > 0)).any(
            axis=(1, 2)
        )
    return valid


def by_bits(boards: Boards) -> NDArray[np.bool_]:
    """A unit has no repeat if the sum of its values' bits equals their OR."""
    valid: NDArray[np.bool_] = np.asarray(((boards >= 0) & (boards <= 9)).all(axis=(1, 2)))
    bits = np.uint16(1) << boards.astype(np.uint16) >> 1
    boxes = bits.reshape(-1, 3, 3, 3, 3).swapaxes(2, 3).reshape(-1, 9, 9)
    for units in (bits, bits.swapaxes(1, 2), boxes):
        valid &= (units.sum(axis=2, dtype=np.uint16) == np.bitwise_or.reduce(units, axis=2)).all(
            axis=1
        )
    return valid


def by_bits_tuned(boards: Boards) -> NDArray[np.bool_]:
    """The same in blocks that fit the cache, turned so that every step runs along the boards."""
    verdicts = []
    for start in range(0, len(boards), 2048):
        cells = np.ascontiguousarray(boards[start : start + 2048].reshape(-1, 81).T)
        valid = (cells.min(axis=0) >= 0) & (cells.max(axis=0) <= 9)
        bits = (np.uint16(1) << cells.astype(np.uint16) >> 1).reshape(3, 3, 3, 3, -1)
        for axes in ((0, 1), (2, 3), (1, 3)):
            sums = bits.sum(axis=axes, dtype=np.uint16)
            valid &= (sums == np.bitwise_or.reduce(bits, axis=axes)).all(axis=(0, 1))
        verdicts.append(valid)
    return np.concatenate(verdicts)


def milliseconds(checks: list[Check], boards: Boards) -> list[float]:
    """Each check's median time, taking them in turn. All must agree."""
    expected = garns.is_valid(boards)
    times: list[list[float]] = [[] for _ in checks]
    for _ in range(5):
        for check, taken in zip(checks, times, strict=True):
            start = time.perf_counter()
            verdicts = check(boards)
            taken.append(time.perf_counter() - start)
            if not np.array_equal(verdicts, expected):
                sys.exit(f"{check.__name__} disagrees with Garns")
    return [1e3 * statistics.median(taken) for taken in times]


def main(path: str) -> None:
    """`path` holds boards of 81 characters, one a line."""
    text = np.fromfile(path, dtype=np.uint8).reshape(-1, 82)[:, :81]
    digits = (np.maximum(text, ord("0")) - ord("0")).reshape(-1, 9, 9)
    for dtype in ("uint8", "int64"):
        checks: list[Check] = [garns.is_valid, by_sorting, by_bits, by_bits_tuned]
        ours, *theirs = milliseconds(checks, digits.astype(dtype))
        columns = " | ".join(f"{taken:.0f} ms, {taken / ours:.1f} ×" for taken in theirs)
        print(f"| {dtype} | {ours:.1f} ms | {columns} |")


if __name__ == "__main__":
    main(sys.argv[1])
