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
  return grid.every((row) => row.every((value) => !value));
}

/** The number of rows and of columns. They differ from the board's size where grids overlap. */
export function extentOf({ clues }: Board): { rows: number; columns: number } {
  return { rows: clues.length, columns: clues[0]?.length ?? 0 };
}

/** Whether `cell` is on the board, and not in a hole between overlapping grids. */
export function hasCell({ clues }: Board, { row, col }: Cell): boolean {
  return typeof clues[row - 1]?.[col - 1] === "number";
}

/** Every cell, in reading order. */
export function allCells(board: Board): Cell[] {
  const places = board.clues.flatMap((row, r) => row.map((_, c) => ({ row: r + 1, col: c + 1 })));
  return places.filter((place) => hasCell(board, place));
}

/** The nearest cell on the board. A finding about a row that is too long can lie just outside it. */
export function onBoard({ row, col }: Cell, board: Board): Cell {
  if (hasCell(board, { row, col })) return { row, col };
  const distance = (cell: Cell): number => Math.hypot(cell.row - row, cell.col - col);
  return allCells(board).reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
}

/** The cells that lie from `start` in one direction, the nearest first. Holes are passed over. */
export function cellsAhead(board: Board, start: Cell, down: number, right: number): Cell[] {
  const { rows, columns } = extentOf(board);
  const placeAt = (steps: number): Cell => ({
    row: start.row + steps * down,
    col: start.col + steps * right,
  });
  return upTo(Math.max(rows, columns))
    .map(placeAt)
    .filter((place) => hasCell(board, place));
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
