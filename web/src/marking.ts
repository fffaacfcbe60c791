// Changes to the pencil marks. They are a part of the board, so Undo and saving need nothing more.

import { type Board, type Cell, type Clue, eraseMarksAround, fillMarks, parse } from "garns";
import { cluesAsWritten, withLive } from "./boards";
import { allCells, nameOf, valueAt } from "./cells";
import { commit } from "./history";
import { type State, state, update, words } from "./state";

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
 * Commits a board in which the digit in `cell` has changed, and tidies the marks. Those that an earlier digit
 * erased come back, if nothing rules them out now. A new digit then erases all the marks of its own cell, and its
 * value from the cells that it sees.
 */
export function commitDigit(board: Board, cell: Cell, change: Partial<State> = {}): void {
  const notes = change.notes ?? state.notes;
  const restored = restorable(board, notes.erased);
  const untidy = restored.length > 0 ? withMoreMarks(board, restored) : board;
  const isFilled = valueAt(board.clues, cell) > 0 || valueAt(board.entries, cell) > 0;
  const tidy =
    isFilled && untidy.marks ? eraseMarksAround(withMarks(untidy, cell, []), cell) : untidy;
  const lost = allCells(board).flatMap((other) => {
    const gone = marksAt(untidy, other)?.filter((value) => !marksAt(tidy, other)?.includes(value));
    return (gone ?? []).map((value) => ({ ...other, value }));
  });
  const erased = [...notes.erased.filter((mark) => !restored.includes(mark)), ...lost];
  commit(tidy, { ...change, notes: { ...notes, erased } });
}

function restorable(board: Board, erased: readonly Clue[]): Clue[] {
  const inEmptyCells = erased.filter(
    (mark) => !valueAt(board.clues, mark) && !valueAt(board.entries, mark),
  );
  if (inEmptyCells.length === 0) return [];
  return withLive(board, (live) =>
    inEmptyCells.filter((mark) => live.candidates(mark).includes(mark.value)),
  );
}

function withMoreMarks(board: Board, added: readonly Clue[]): Board {
  const marks = { ...board.marks };
  for (const mark of added) marks[nameOf(mark)] = [...new Set(marks[nameOf(mark)]).add(mark.value)];
  return parse({ ...board, marks });
}

/** Commits a board whose marks have all been cleared, so that none of them comes back. */
export function commitWithoutMarks(board: Board): void {
  commit(board, { notes: { ...state.notes, erased: [] } });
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
  if (state.board.marks) commitWithoutMarks(parse({ ...state.board, marks: undefined }));
}
