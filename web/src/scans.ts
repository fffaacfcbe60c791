// Boards that were read from a picture, and the doubts about them that the user has yet to settle.

import type { Board, Cage, Cell, Lang } from "garns";
import { allCells, has, isSame, nameOf, valueAt } from "./cells";

/**
 * One board of a picture, as it was read. It is stored in the browser, so later releases must still
 * be able to read this shape.
 */
export interface SavedScan {
  board: Board;
  page: number;
  doubtful: Cell[];
  changed: Cell[];
  answer: boolean;
  likelihoods: number[][];
  reason: Record<Lang, string | null>;
  markings: Record<Lang, string[]>;
  /** A PNG of the grid alone, whose cells line up with the board's. */
  closeUp: Uint8Array<ArrayBuffer>;
}

/** The doubtful cells that `board` still has as they were read, and that are not `confirmed`. */
export function openDoubts(scan: SavedScan, board: Board, confirmed: readonly Cell[]): Cell[] {
  return scan.doubtful.filter(
    (cell) => !has(confirmed, cell) && contents(board, cell) === contents(scan.board, cell),
  );
}

/** The scanner's likelihoods, but with no doubt left where the user has typed or confirmed a clue. */
export function likelihoodsNow(
  scan: SavedScan,
  board: Board,
  confirmed: readonly Cell[],
): number[][] {
  return allCells(scan.board).map((cell, position) => {
    const chances = scan.likelihoods[position] ?? [];
    const clue = valueAt(board.clues, cell);
    const isSettled = has(confirmed, cell) || clue !== valueAt(scan.board.clues, cell);
    return isSettled ? chances.map((_, value) => Number(value === clue)) : chances;
  });
}

/** The doubt about a cage's sum or outline is marked in its first cell. */
export function cageStartingAt({ cages }: Board, cell: Cell): Cage | undefined {
  return cages.find(({ cells: [first] }) => first && isSame(first, cell));
}

/**
 * A summary of a doubtful cell, which settles the doubt when it changes. For the first cell of a
 * cage it is the cage's sum and cells, since playing a digit there does not confirm the sum.
 */
function contents(board: Board, cell: Cell): string {
  const digits = [valueAt(board.clues, cell), valueAt(board.entries, cell)];
  const cage = cageStartingAt(board, cell);
  return JSON.stringify(cage ? { sum: cage.sum, cells: cage.cells.map(nameOf) } : digits);
}
