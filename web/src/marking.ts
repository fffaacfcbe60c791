// Changes to the pencil marks. They are a part of the board, so Undo and saving need nothing more.

import { type Board, type Cell, eraseMarksAround, fillMarks, parse } from "garns";
import { cluesAsWritten } from "./boards";
import { nameOf, valueAt } from "./cells";
import { commit } from "./history";
import { state, update, words } from "./state";

/** The marks of a cell, ascending, or undefined if it is not marked. */
export function marksAt(board: Board, cell: Cell): readonly number[] | undefined {
  return board.marks?.[nameOf(cell)];
}

/** The board with other marks in one cell. With no values, the cell is no longer marked. */
export function withMarks(board: Board, cell: Cell, values: readonly number[]): Board {
  const marks = { ...board.marks, [nameOf(cell)]: values };
  if (values.length === 0) delete marks[nameOf(cell)];
  return parse({ ...board, marks });
}

/** The board without these marks. A cell that has none yet is first given all its candidates. */
export function withoutMarks(board: Board, removed: readonly (Cell & { value: number })[]): Board {
  const filled = fillMarks(board);
  const marks = { ...board.marks };
  for (const gone of removed) {
    const before = marks[nameOf(gone)] ?? marksAt(filled, gone) ?? [];
    marks[nameOf(gone)] = before.filter((value) => value !== gone.value);
  }
  return parse({ ...board, marks });
}

/**
 * Tidies the marks after a digit was put in `cell`: that cell loses all of its marks, and the cells
 * that it sees lose that digit.
 */
export function withTidyMarks(board: Board, cell: Cell): Board {
  return board.marks ? eraseMarksAround(withMarks(board, cell, []), cell) : board;
}

/** Adds a mark at the cursor, or takes it away if it is there. Tells whether that was an edit. */
export function toggleMark(value: number): boolean {
  const { board, cursor } = state;
  if (valueAt(cluesAsWritten(board), cursor) || valueAt(board.entries, cursor)) {
    update({ notice: words().marksNeedEmptyCell(nameOf(cursor)) });
    return false;
  }
  const marks = marksAt(board, cursor) ?? [];
  const others = marks.filter((mark) => mark !== value);
  commit(withMarks(board, cursor, others.length < marks.length ? others : [...marks, value]));
  return true;
}

/** Goes from typing marks to typing entries, and from anything else to typing marks. */
export function toggleMarking(): void {
  update({ mode: state.mode === "marks" ? "entries" : "marks", notice: "" });
}

export function fillAllMarks(): void {
  const filled = fillMarks(state.board);
  if (JSON.stringify(filled.marks) !== JSON.stringify(state.board.marks)) commit(filled);
}

export function clearAllMarks(): void {
  if (state.board.marks) commit(parse({ ...state.board, marks: undefined }));
}
