// Edits the board when the user types a digit, and moves the cursor.

import type { Board, Cell } from "garns";
import { cluesAsWritten, withClues, withValues } from "./boards";
import { has, nameOf, valueAt } from "./cells";
import { commit, retract } from "./history";
import { commitDigit, marksAt, toggleMark, withMarks } from "./marking";
import { cageStartingAt, type Layer, layerOf } from "./scans";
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
  // A doubtful cell keeps its kind, whatever the mode. The first cell of a cage is an exception, since the doubt
  // there may be about the cage.
  const { scan, doubts } = state.work;
  if (scan && has(doubts, cursor) && !cageStartingAt(board, cursor)) {
    settleDoubt(withDigit(board, cursor, value, layerOf(scan, cursor)), cursor);
    return true;
  }
  return mode === "clues" ? putClue(value) : putEntry(value);
}

/** The board with `value` in a cell, as a clue or as an entry, in place of whatever it held. */
export function withDigit(board: Board, cell: Cell, value: number, layer: Layer): Board {
  const other = layer === "clues" ? "entries" : "clues";
  return withValues(withValues(board, other, [{ ...cell, value: 0 }]), layer, [{ ...cell, value }]);
}

/** Commits a board in which a doubtful cell has been compared with the picture. */
export function settleDoubt(board: Board, { row, col }: Cell): void {
  const confirmed = [...state.notes.confirmed, { row, col }];
  commitDigit(board, { row, col }, { notes: { ...state.notes, confirmed } });
}

function putClue(value: number): boolean {
  const { board, cursor } = state;
  if (valueAt(cluesAsWritten(board), cursor) === value && !board.damage) return false;
  commitDigit(withClues(board, [{ ...cursor, value }]), cursor);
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
  commitDigit(withValues(board, "entries", [{ ...cursor, value }]), cursor);
  return true;
}

/**
 * Types one digit. On a large board, a quick 1 and 2 make 12: the 2 undoes the edit that the 1
 * made, and puts 12 instead. Marks are often typed in a row, so those that make no value are taken one by one.
 */
export function typeDigit(digit: number): void {
  const before = typing && goesOn(typing, digit) ? typing : undefined;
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
function goesOn({ number, time, board, cursor, mode }: Typing, digit: number): boolean {
  if (mode === "marks" && number * 10 + digit > board.size) return false;
  const isUnchanged = board === state.board && cursor === state.cursor && mode === state.mode;
  return isUnchanged && performance.now() - time < DIGIT_GAP_MS;
}

export function moveTo(cursor: Cell): void {
  update({ cursor, highlighted: [], notice: "" });
}
