// What digits and moves do to the board.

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

/** Puts a value or a mark at the cursor, or with 0 empties it. Tells whether that was an edit. */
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
  // To type the digit that was read is to confirm it, unless the doubt may be about a cage.
  if (!madeAnEdit && value === shown && !cageStartingAt(board, cursor)) confirmCell(cursor);
  return madeAnEdit;
}

/** Takes a doubtful cell as it was read. */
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
  // A new clue takes the place of a player's entry. A file's solution stays whole under it.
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

/** Each further digit of a number takes back the edit that the digits before it made. */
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

/** Whether nothing has happened since the last digit. Any move makes a new cursor. */
function goesOn({ time, board, cursor, mode }: Typing): boolean {
  const isUnchanged = board === state.board && cursor === state.cursor && mode === state.mode;
  return isUnchanged && performance.now() - time < DIGIT_GAP_MS;
}

export function moveTo(cursor: Cell): void {
  update({ cursor, highlighted: [], notice: "" });
}
