// What digits and moves do to the board.

import type { Cell } from "garns";
import { isSame, nameOf, valueAt } from "./cells";
import { cluesAsWritten, withValues } from "./puzzle";
import { commit, state, update, words } from "./state";

/** Two digits this close together make one value, on a board that has such values. */
const DIGIT_GAP_MS = 1200;

let lastDigit: { digit: number; time: number; cell: Cell; madeAnEdit: boolean } | undefined;

/** Puts a value at the cursor, or with 0 empties it. Tells whether that was an edit. */
export function put(value: number, joinsLastEdit = false): boolean {
  const { puzzle, cursor, mode } = state;
  const layer = mode === "clues" ? "clues" : "entries";
  lastDigit = undefined;
  if (value > puzzle.board.size) return false;
  if (layer === "entries" && valueAt(cluesAsWritten(puzzle.board), cursor)) {
    update({ notice: words().clueIsFixed(nameOf(cursor)) });
    return false;
  }
  if (!puzzle.board.damage && valueAt(puzzle.board[layer], cursor) === value) return false;
  // Another entry changes no solution, so the other mistakes still stand.
  const others = state.mistakes?.filter((mistake) => !isSame(mistake, cursor));
  const mistakes = layer === "entries" && others?.length ? others : null;
  commit(withValues(puzzle, layer, [{ ...cursor, value }]), { mistakes }, joinsLastEdit);
  return true;
}

export function typeDigit(digit: number): void {
  const first = lastDigit;
  const time = performance.now();
  const cell = state.cursor;
  const { size } = state.puzzle.board;
  const follows = size > 9 && first && isSame(first.cell, cell) && time - first.time < DIGIT_GAP_MS;
  if (follows && (first.digit * 10 + digit <= size || digit === 0)) {
    put(first.digit * 10 + digit, first.madeAnEdit && state.future.length === 0);
  } else {
    const madeAnEdit = put(digit);
    if (digit > 0) lastDigit = { digit, time, cell, madeAnEdit };
  }
}

export function moveTo(cursor: Cell): void {
  update({ cursor, highlighted: [] });
}
