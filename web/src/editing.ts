// Edits the board when the user types a digit, and moves the cursor.

import type { Board, Cell } from "garns";
import { cluesAsWritten, hasEntriesUnderClues, withValues } from "./boards";
import { has, nameOf, valueAt } from "./cells";
import { commit, retract } from "./history";
import { marksAt, toggleMark, withMarks, withTidyMarks } from "./marking";
import { cageStartingAt } from "./scans";
import { state, update, words } from "./state";
import type { Mode } from "./work";

/** Digits this close together make one number, on a board that has values above 9. */
const DIGIT_GAP_MS = 1200;

/** The number that is being typed, and the state in which its last digit left the page. */
interface Typing {
  number: number;
  madeAnEdit: boolean;
  time: number;
  board: Board;
  cursor: Cell;
  mode: Mode;
}

let typing: Typing | undefined;

/** Puts a value or a mark at the cursor; 0 empties the cell. Returns whether the board changed. */
export function put(value: number): boolean {
  typing = undefined;
  if (value > state.board.size) {
    update({ notice: words().notAValue(value, state.board.size) });
    return false;
  }
  const { board, cursor, mode } = state;
  const shown = valueAt(board.clues, cursor) || valueAt(board.entries, cursor);
  if (mode === "marks" && value > 0) return toggleMark(value);
  if (value === 0 && shown === 0 && marksAt(board, cursor)) {
    commit(withMarks(board, cursor, []));
    return true;
  }
  const madeAnEdit = mode === "clues" ? putClue(value) : putEntry(value);
  // Typing the digit that the scanner read confirms it. The first cell of a cage is an exception,
  // since the doubt there may be about the cage.
  if (!madeAnEdit && value === shown && !cageStartingAt(board, cursor)) confirmCell(cursor);
  return madeAnEdit;
}

/** Confirms that the scanner read a doubtful cell correctly. */
export function confirmCell(cell: Cell): void {
  const { work } = state;
  if (!has(work.doubts, cell)) return;
  work.confirm(cell);
  update({ confirmed: work.confirmed, notice: "" });
}

function putClue(value: number): boolean {
  const { board, cursor } = state;
  const clue = valueAt(cluesAsWritten(board), cursor);
  if (clue === value && !board.damage) return false;
  let edited = withValues(board, "clues", [{ ...cursor, value }]);
  // A new clue replaces a player's entry. If the entries are a solution from the file, they are
  // kept.
  if (!clue && value > 0 && !hasEntriesUnderClues(board)) {
    edited = withValues(edited, "entries", [{ ...cursor, value: 0 }]);
  }
  commit(value > 0 ? withTidyMarks(edited, cursor) : edited);
  return true;
}

function putEntry(value: number): boolean {
  const { board, cursor } = state;
  const clue = valueAt(cluesAsWritten(board), cursor);
  const entry = valueAt(board.entries, cursor);
  // A file may have an entry that contradicts its clue, and that one can be changed.
  if (clue && (entry === 0 || entry === clue)) {
    update({ notice: words().clueIsFixed(nameOf(cursor)) });
    return false;
  }
  if (entry === value && !board.damage) return false;
  const edited = withValues(board, "entries", [{ ...cursor, value }]);
  commit(value > 0 ? withTidyMarks(edited, cursor) : edited);
  return true;
}

/**
 * Types one digit. On a large board, a quick 1 and 2 make 12: the 2 undoes the edit that the 1
 * made, and puts 12 instead.
 */
export function typeDigit(digit: number): void {
  const before = typing && goesOn(typing) ? typing : undefined;
  if (before?.madeAnEdit) retract();
  const number = (before?.number ?? 0) * 10 + digit;
  const madeAnEdit = put(number);
  const { board, cursor, mode } = state;
  if (board.size > 9 && number > 0 && number <= board.size) {
    typing = { number, madeAnEdit, time: performance.now(), board, cursor, mode };
  }
}

/**
 * Whether the next digit continues the same number: little time has passed, and the board, the
 * cursor and the mode are unchanged. Every move creates a new cursor object.
 */
function goesOn({ time, board, cursor, mode }: Typing): boolean {
  const isUnchanged = board === state.board && cursor === state.cursor && mode === state.mode;
  return isUnchanged && performance.now() - time < DIGIT_GAP_MS;
}

export function moveTo(cursor: Cell): void {
  update({ cursor, highlighted: [], notice: "" });
}
