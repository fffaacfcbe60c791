"""The parts of a board, and the names that functions accept."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple

Diagonal = Literal["main", "anti"]
Grade = Literal["easy", "medium", "hard", "expert", "extreme"]
Lang = Literal["en", "es"]
InputFormat = Literal["sized", "line", "grid", "csv", "json", "opensudoku", "link"]
OutputFormat = Literal[
    "sized",
    "line",
    "grid",
    "csv",
    "json",
    "fpuzzles",
    "svg",
    "pencilmarks",
    "sdx",
    "candidates",
    "hodoku",
]
Rule = Literal["range", "row", "column", "box", "diagonal", "cage", "sum", "entry", "variant"]
Status = Literal["unique", "unsolvable", "ambiguous", "unknown"]
Symmetry = Literal["rotate180", "rotate90", "mirror", "flip", "diagonal", "antidiagonal"]

Grid = list[list[int]]
"""Rows of values, with 0 for an empty cell."""

CellLike = tuple[int, int] | str
"""A row and a column, or a name such as `r6c4`."""


class Cell(NamedTuple):
    """A position. Rows and columns count from 1."""

    row: int
    col: int

    def __str__(self) -> str:
        return f"r{self.row}c{self.col}"


class Cage(NamedTuple):
    """Cells whose values are distinct and, if it has a sum, add up to it."""

    sum: int | None
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Variant:
    """A rule beyond those of classic and Killer Sudoku."""

    kind: str
    """Such as `thermometer` or `anti-knight`."""
    cells: tuple[Cell, ...] = ()
    """In the rule's own order. A rule for the whole board has none."""
    values: tuple[int, ...] = ()
    """The numbers that the rule states, if any."""


class Unit(NamedTuple):
    """A group of cells in which no value may repeat. Diagonal 1 is the main one."""

    kind: Literal["row", "column", "box", "region", "diagonal", "cage"]
    number: int
