import type { Board, Cell, Grid } from "garns";

export function nameOf({ row, col }: Cell): string {
  return `r${row}c${col}`;
}

export function isSame(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.col === b.col;
}

export function has(cells: readonly Cell[], cell: Cell): boolean {
  return cells.some((other) => isSame(other, cell));
}

/** 0 for an empty cell. */
export function valueAt<T>(grid: readonly (readonly T[])[], { row, col }: Cell): T | 0 {
  return grid[row - 1]?.[col - 1] ?? 0;
}

export function isBlank(grid: Grid): boolean {
  return grid.every((row) => row.every((value) => value === 0));
}

/**
 * The nearest cell on the board. A finding about a row that is too long can lie just outside it.
 */
export function onBoard({ row, col }: Cell, size: number): Cell {
  const within = (number: number): number => Math.min(Math.max(number, 1), size);
  return { row: within(row), col: within(col) };
}

/** The position of the first cage that holds `cell`, or null. */
export function cageAt(board: Board, cell: Cell): number | null {
  const position = board.cages.findIndex((cage) => has(cage.cells, cell));
  return position < 0 ? null : position;
}

export function upTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}

/** Whether `cell` shares a side with one of `cells`. */
export function touches(cells: readonly Cell[], { row, col }: Cell): boolean {
  return cells.some((other) => Math.abs(other.row - row) + Math.abs(other.col - col) === 1);
}

export function countFilled(grid: Grid): number {
  return grid.flat().filter((value) => value > 0).length;
}
