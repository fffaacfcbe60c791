// Helpers that inspect and edit boards. Boards are immutable, so each edit returns a new one.

import {
  type Board,
  type Cage,
  type Cell,
  type Clue,
  type Grid,
  LiveBoard,
  parse,
  type Token,
  type Transcript,
  type Variant,
} from "garns";
import { allCells, isBlank, isSame, nameOf, valueAt } from "./cells";

/** Whether the puzzle is still empty: it has no clue, no cage and no variant rule. */
export function isUnset({ clues, cages, variants = [] }: Board): boolean {
  return isBlank(clues) && cages.length === 0 && variants.length === 0;
}

/** Whether it shows a player's digits or pencil marks, or carries a solution. */
export function hasEntries(board: Board): boolean {
  return isPlayedOn(board) || Boolean(board.damage?.entries) || board.solution !== undefined;
}

/** Whether it shows a player's digits or pencil marks. */
export function isPlayedOn(board: Board): boolean {
  return !isBlank(board.entries) || (board.marks !== undefined && !isSukaku(board));
}

/** Whether it is a Sukaku, a puzzle that gives candidates as its clues. */
export function isSukaku({ unchecked }: Board): boolean {
  return unchecked.includes("sukaku");
}

/**
 * Whether a cell has both a clue and an entry. A player cannot type that, so the entries must come
 * from a solution in the file.
 */
export function hasEntriesUnderClues({ clues, entries }: Board): boolean {
  return clues.some((row, r) => row.some((clue, c) => clue > 0 && entries[r]?.[c]));
}

/** The puzzle alone, with no entry, no mark of a player's and no stated solution. */
export function withoutEntries(board: Board): Board {
  const damage = board.damage?.clues ? { ...board.damage, entries: null } : null;
  const entries = board.entries.map((row) => row.map(() => 0));
  const marks = isSukaku(board) ? board.marks : undefined;
  return parse({ ...board, entries, marks, damage, solution: undefined });
}

/** What could be read, with the damaged cells empty. */
export function withoutDamage(board: Board): Board {
  return { ...board, damage: null };
}

/** The clues row by row as they were written, as far as they lie on the board. */
export function cluesAsWritten(board: Board): Token[][] {
  const written = board.damage?.clues ?? board.clues;
  const rows: Token[][] = board.clues.map((row) => row.map(() => 0));
  for (const [index, cell] of allCells(board).entries()) {
    const token = hasRows(written) ? valueAt(written, cell) : (written[index] ?? 0);
    rows[cell.row - 1]?.splice(cell.col - 1, 1, token);
  }
  return rows;
}

/** The board as it is shown, with each damaged cell taken as empty. */
export function ignoringDamage(board: Board): Board {
  const clues = cluesAsWritten(board).map((row) => row.map(valueOrZero));
  return parse({ ...withoutDamage(board), clues });
}

function valueOrZero(token: Token): number {
  return typeof token === "number" ? token : 0;
}

/** Calls `use` with a `LiveBoard` copy of `board`, and frees the copy afterwards. */
export function withLive<T>(board: Board, use: (live: LiveBoard) => T): T {
  const live = new LiveBoard(withoutDamage(board));
  try {
    return use(live);
  } finally {
    live.free();
  }
}

/**
 * Puts values in cells; 0 empties one. Damage in other cells is kept. An entry in the same cell as
 * a new clue is kept too, and is a finding if the two differ.
 */
export function withValues(
  board: Board,
  layer: "clues" | "entries",
  values: readonly Clue[],
): Board {
  const grid = rewritten(board[layer], board, values) as Grid;
  const written = board.damage?.[layer];
  const damage = written
    ? { ...board.damage, [layer]: rewritten(written, board, values) }
    : board.damage;
  return parse({ ...board, [layer]: grid, damage });
}

/** Puts clues in place of a player's entries. Entries that are a solution from the file are kept. */
export function withClues(board: Board, clues: readonly Clue[]): Board {
  const edited = withValues(board, "clues", clues);
  const covered = clues.filter((clue) => clue.value > 0 && valueAt(board.entries, clue) > 0);
  if (covered.length === 0 || hasEntriesUnderClues(board)) return edited;
  return withValues(
    edited,
    "entries",
    covered.map((clue) => ({ ...clue, value: 0 })),
  );
}

/** Whether the file gave a solution with the puzzle, which is then always compared with the true one. */
export function givesSolution(board: Board): boolean {
  return board.solution !== undefined || hasEntriesUnderClues(board);
}

/** The empty cells whose pencil marks lack their digit in `solution`. */
export function wronglyMarked(board: Board, solution: Grid): Cell[] {
  return allCells(board).filter((cell) => {
    const isEmpty = !valueAt(board.clues, cell) && !valueAt(board.entries, cell);
    return isEmpty && board.marks?.[nameOf(cell)]?.includes(valueAt(solution, cell)) === false;
  });
}

/** Whether it is worth keeping. A board that was made with New and never typed on is not. */
export function holdsSomething(board: Board): boolean {
  return !isUnset(board) || hasEntries(board) || board.damage !== null || board.title !== null;
}

/** The board without these unchecked rules. */
export function withoutUnchecked(board: Board, names: readonly string[]): Board {
  return parse({ ...board, unchecked: board.unchecked.filter((name) => !names.includes(name)) });
}

export function withCages(board: Board, cages: readonly Cage[]): Board {
  return parse({ ...board, cages });
}

export function withVariants(board: Board, variants: readonly Variant[]): Board {
  return parse({ ...board, variants });
}

function hasRows(written: Transcript): written is readonly (readonly Token[])[] {
  return written.every(Array.isArray);
}

/** Puts values into a grid. A value beyond the end of a short row makes the row that long. */
function rewritten(written: Transcript, board: Board, values: readonly Clue[]): Transcript {
  let result = written;
  for (const { row, col, value } of values) {
    if (hasRows(result)) {
      const tokens = withItem(result[row - 1] ?? [], col - 1, value, 0);
      result = withItem<readonly Token[]>(result, row - 1, tokens, []);
    } else {
      const index = allCells(board).findIndex((cell) => isSame(cell, { row, col }));
      result = withItem(result, index, value, 0);
    }
  }
  return result;
}

/** A copy of `items` with `item` at `index`, padded with `filler` if it was too short. */
function withItem<T>(items: readonly T[], index: number, item: T, filler: T): T[] {
  const copy = [...items];
  while (copy.length <= index) copy.push(filler);
  return copy.with(index, item);
}
