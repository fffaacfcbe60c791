// A player's position: an attempt at a puzzle, and pencil marks.

import { ask, deepFreeze, parse } from "./boards.js";
import type { Board, BoardLike, CellLike, Options } from "./model.js";
import { cellName, encode } from "./wire.js";

/**
 * The puzzle with the digits of `attempt` as its entries, and with its pencil marks. The attempt may
 * repeat the clues or leave their cells empty. One that is damaged, or of another size, throws.
 */
export function withAttempt(puzzle: BoardLike, attempt: BoardLike, options: Options = {}): Board {
  const request = { puzzle: encode(parse(puzzle, { lang: options.lang })) };
  return deepFreeze(ask(attempt, "lay_over", request, options));
}

/** The board with its candidates in each empty cell that had no pencil marks. */
export function fillMarks(board: BoardLike, options: Options = {}): Board {
  return deepFreeze(ask(board, "fill_marks", {}, options));
}

/** The board with the digit in `cell` erased from the pencil marks of the cells that see it. */
export function eraseMarksAround(board: BoardLike, cell: CellLike, options: Options = {}): Board {
  return deepFreeze(ask(board, "erase_marks_around", { cell: cellName(cell) }, options));
}
