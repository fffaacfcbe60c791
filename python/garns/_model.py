"""The parts of a board."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from ._names import LayoutName, UnitKind

if TYPE_CHECKING:
    from . import _messages as messages

Grid = list[list[int]]
"""Rows of values, with 0 for an empty cell. Where grids overlap, a hole between them is None."""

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

    kind: UnitKind
    number: int

    @property
    def grid(self) -> Cell | None:
        """The top left cell of its grid, if several grids overlap."""
        return None


class GridUnit(Unit):
    """A unit of one of several overlapping grids. Rows and columns count over the whole board."""

    _grid: Cell

    def __new__(cls, kind: UnitKind, number: int, grid: Cell) -> GridUnit:  # noqa: PYI034
        unit = super().__new__(cls, kind, number)
        unit._grid = grid
        return unit

    @property
    def grid(self) -> Cell:
        return self._grid

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Unit) and (*self, self.grid) == (*other, other.grid)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((*self, self.grid))

    def __reduce__(self) -> tuple[type[GridUnit], tuple[UnitKind, int, Cell]]:
        return GridUnit, (*self, self.grid)

    def __repr__(self) -> str:
        return f"GridUnit(kind={self.kind!r}, number={self.number}, grid={self.grid!r})"


class Layout(NamedTuple):
    """Where overlapping grids lie."""

    name: LayoutName | None
    corners: tuple[Cell, ...]
    """The top left cell of each grid."""

    def __str__(self) -> str:
        return " ".join(map(str, self.corners))


LayoutLike = Layout | str
"""A `Layout`, a name such as `samurai`, or the top left cell of each grid, as in `r1c1 r7c7`."""


def unit_of(data: messages.Unit) -> Unit:
    if "grid" not in data:
        return Unit(data["kind"], data["number"])
    return GridUnit(data["kind"], data["number"], Cell(data["grid"]["row"], data["grid"]["col"]))
