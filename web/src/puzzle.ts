// The board on the page. Every edit makes a new one.

import {
  type Board,
  type Cage,
  type Clue,
  LiveBoard,
  parse,
  type Token,
  type Transcript,
  type Variant,
} from "garns";
import { isBlank, upTo, valueAt } from "./cells";
import type { Collection } from "./collection";
import type { Refusal } from "./refusal";

export interface Puzzle {
  readonly board: Board;
  /** The file or paste that it came from. */
  readonly from?: { readonly collection: Collection; readonly index: number };
}

/** The first puzzle of `collection` that can be shown, from `start` on by `step`. */
export function seekPuzzle(
  collection: Collection,
  start: number,
  step: 1 | -1 = 1,
): { puzzle?: Puzzle; refusals: Refusal[] } {
  const { found, refusals } = collection.seek(start, step);
  if (!found) return { refusals };
  return { puzzle: { board: found.board, from: { collection, index: found.index } }, refusals };
}

/** Whether it has no clue, and no cage or variant rule that could stand in for clues. */
export function isUnset({ clues, cages, variants = [] }: Board): boolean {
  return isBlank(clues) && cages.length === 0 && variants.length === 0;
}

/** What could be read, with the damaged cells empty. */
export function withoutDamage(board: Board): Board {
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

/** The board as it is shown, with each damaged cell taken as empty. */
export function ignoringDamage(puzzle: Puzzle): Puzzle {
  const clues = cluesAsWritten(puzzle.board).map((row) => row.map(valueOrZero));
  return { ...puzzle, board: parse({ ...withoutDamage(puzzle.board), clues }) };
}

function valueOrZero(token: Token): number {
  return typeof token === "number" ? token : 0;
}

/** Lends `use` a live copy of `board`, and frees it afterwards. */
export function withLive<T>(board: Board, use: (live: LiveBoard) => T): T {
  const live = new LiveBoard(withoutDamage(board));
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

export function withVariants(puzzle: Puzzle, variants: readonly Variant[]): Puzzle {
  return { ...puzzle, board: parse({ ...puzzle.board, variants }) };
}

function hasRows(written: Transcript): written is readonly (readonly Token[])[] {
  return written.every(Array.isArray);
}

/** Puts values into a damaged grid. A value beyond the end of a short row makes the row that long. */
function rewritten(written: Transcript, size: number, values: readonly Clue[]): Transcript {
  let result = written;
  for (const { row, col, value } of values) {
    if (hasRows(result)) {
      const tokens = withItem(result[row - 1] ?? [], col - 1, value, 0);
      result = withItem<readonly Token[]>(result, row - 1, tokens, []);
    } else {
      result = withItem(result, (row - 1) * size + col - 1, value, 0);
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
