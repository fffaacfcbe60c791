// The board on the desk, with what is still unreadable in it. Every edit makes a new one.

import { type Board, type BoardLike, type Cage, type Cell, check, LiveBoard, parse } from "garns";
import { isSame, valueAt } from "./cells";
import type { Collection } from "./collection";

export interface Unreadable extends Cell {
  token: string;
}

export interface Puzzle {
  /** It is `damaged` only until its first edit. From then on `unreadable` holds what remains. */
  readonly board: Board;
  readonly unreadable: readonly Unreadable[];
  /** The file or paste that it came from. */
  readonly from?: { readonly collection: Collection; readonly index: number };
}

export function puzzleOf(board: Board, from?: Puzzle["from"]): Puzzle {
  const flaws = board.damaged ? check(board).findings : [];
  const unreadable = flaws.flatMap(({ row, col, token }) =>
    token !== null && !valueAt(board.clues, { row, col }) ? [{ row, col, token }] : [],
  );
  return { board, unreadable, from };
}

/** What could be read, with the damaged cells empty. */
export function legible({ board }: Puzzle): Board {
  return { ...board, damaged: false };
}

/** Garns's JSON, with the unreadable tokens back in their cells. */
export function textOf(puzzle: Puzzle): string {
  const clues: (number | string)[][] = puzzle.board.clues.map((row) => [...row]);
  for (const { row, col, token } of puzzle.unreadable) {
    // In JSON it would pass for a blank or a value, which in its own format it did not.
    const wouldPass = token === "null" || Number(token) <= puzzle.board.size;
    clues[row - 1]?.splice(col - 1, 1, wouldPass ? `‘${token}’` : token);
  }
  return JSON.stringify({ ...legible(puzzle), clues });
}

/** The puzzle for the engine, damage and all. */
export function sourceOf(puzzle: Puzzle): BoardLike {
  return puzzle.board.damaged ? puzzle.board : textOf(puzzle);
}

export function isDamaged({ board, unreadable }: Puzzle): boolean {
  return board.damaged || unreadable.length > 0;
}

export function withLive<T>(puzzle: Puzzle, use: (live: LiveBoard) => T): T {
  const live = new LiveBoard(legible(puzzle));
  try {
    return use(live);
  } finally {
    live.free();
  }
}

/** Puts values in cells. 0 empties one. */
export function withValues(
  puzzle: Puzzle,
  layer: "clues" | "entries",
  values: readonly (Cell & { value: number })[],
): Puzzle {
  const board = withLive(puzzle, (live) => {
    for (const { value, ...cell } of values) {
      if (layer === "clues") live.setClue(cell, value);
      else live.setEntry(cell, value);
    }
    return live.board;
  });
  const isEdited = (cell: Cell): boolean => values.some((edited) => isSame(edited, cell));
  return { ...puzzle, board, unreadable: puzzle.unreadable.filter((cell) => !isEdited(cell)) };
}

export function withCages(puzzle: Puzzle, cages: readonly Cage[]): Puzzle {
  return { ...puzzle, board: parse({ ...legible(puzzle), cages }) };
}
