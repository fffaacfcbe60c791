// The board on the desk. Every edit makes a new one.

import {
  type Board,
  type Cage,
  type Clue,
  LiveBoard,
  parse,
  type Token,
  type Transcript,
} from "garns";
import { upTo, valueAt } from "./cells";
import type { Collection } from "./collection";

export interface Puzzle {
  readonly board: Board;
  /** The file or paste that it came from. */
  readonly from?: { readonly collection: Collection; readonly index: number };
}

/** What could be read, with the damaged cells empty. */
export function legible(board: Board): Board {
  return { ...board, damage: null };
}

/** The clues row by row as they were written, as far as they lie on the board. */
export function cluesAsWritten({ size, clues, damage }: Board): Token[][] {
  const written = damage?.clues ?? clues;
  const rows = hasRows(written)
    ? written
    : upTo(size).map((row) => written.slice((row - 1) * size, row * size));
  return upTo(size).map((row) => upTo(size).map((col) => valueAt(rows, { row, col })));
}

/** The board as it is shown, with its damage forgiven. */
export function asItStands(puzzle: Puzzle): Puzzle {
  const value = (token: Token): number => (typeof token === "number" ? token : 0);
  const clues = cluesAsWritten(puzzle.board).map((row) => row.map(value));
  return { ...puzzle, board: parse({ ...legible(puzzle.board), clues }) };
}

export function withLive<T>(board: Board, use: (live: LiveBoard) => T): T {
  const live = new LiveBoard(legible(board));
  try {
    return use(live);
  } finally {
    live.free();
  }
}

/** Puts values in cells; 0 empties one. Damage elsewhere stays. */
export function withValues(
  puzzle: Puzzle,
  layer: "clues" | "entries",
  values: readonly Clue[],
): Puzzle {
  const board = withLive(puzzle.board, (live) => {
    for (const { value, ...cell } of values) {
      if (layer === "clues") live.setClue(cell, value);
      else live.setEntry(cell, value);
    }
    return live.board;
  });
  const { damage } = puzzle.board;
  if (!damage) return { ...puzzle, board };
  const written = damage[layer] && rewritten(damage[layer], board.size, values);
  return { ...puzzle, board: parse({ ...board, damage: { ...damage, [layer]: written } }) };
}

export function withCages(puzzle: Puzzle, cages: readonly Cage[]): Puzzle {
  return { ...puzzle, board: parse({ ...puzzle.board, cages }) };
}

function hasRows(written: Transcript): written is readonly (readonly Token[])[] {
  return written.every(Array.isArray);
}

/** A value beyond the end of a short row makes the row that long. */
function rewritten(written: Transcript, size: number, values: readonly Clue[]): Transcript {
  const put = <T>(items: readonly T[], index: number, item: T, filler: T): T[] =>
    upTo(Math.max(items.length, index + 1))
      .map((nth) => items[nth - 1] ?? filler)
      .with(index, item);
  return values.reduce<Transcript>(
    (all, { row, col, value }) =>
      hasRows(all)
        ? put<readonly Token[]>(all, row - 1, put(all[row - 1] ?? [], col - 1, value, 0), [])
        : put(all, (row - 1) * size + col - 1, value, 0),
    written,
  );
}
