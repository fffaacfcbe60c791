// The keyboard on the board.

import type { Cell } from "garns";
import * as cage from "../caging";
import { has, onBoard } from "../cells";
import { find, isTyping } from "../dom";
import { moveTo, put, typeDigit } from "../editing";
import { toggleMarking } from "../marking";
import { redo, undo } from "../navigation";
import { state, update } from "../state";
import { focusCursor } from "./grid";

/** More than the side of any board, so that a move by this many cells ends at the edge. */
const FAR = 100;
/** On a board of at least this size, N types a value and does not switch to pencil marks. */
const VALUE_OF_N = 23;
const MOVES: Record<string, [rows: number, cols: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-FAR, 0],
  PageDown: [FAR, 0],
  Home: [0, -FAR],
  End: [0, FAR],
};

export function startKeys(): void {
  const grid = find("#grid");
  document.addEventListener("keydown", (event) => {
    if (isTyping(event.target) || event.altKey) return;
    const isOnBoard = grid.contains(event.target as Node) || event.target === document.body;
    const isCommand = event.ctrlKey || event.metaKey;
    // A button has no use for these keys, so a click on one does not stop them.
    const isUnusedByButtons = /^(\d|Arrow.*|Delete|Backspace)$/.test(event.key);
    const isForBoard = isOnBoard || (isUnusedByButtons && !isIn(event, "select, input"));
    const wasHandled = isCommand ? command(event) : isForBoard && press(event);
    if (!wasHandled) return;
    event.preventDefault();
    if (!isCommand) focusCursor();
  });
}

function isIn(event: Event, selector: string): boolean {
  return event.target instanceof Element && event.target.matches(selector);
}

/** Handles Undo and Redo. Like the `press` functions, it returns whether the key was handled. */
function command({ key, shiftKey, repeat }: KeyboardEvent): boolean {
  const action = { z: shiftKey ? redo : undo, y: redo }[key.toLowerCase()];
  // Holding Ctrl+Z stops at the start of this puzzle.
  const leaves = action === undo && "work" in (state.work.history.past.at(-1) ?? {});
  if (!(repeat && leaves)) action?.();
  return action !== undefined;
}

function press({ key, shiftKey }: KeyboardEvent): boolean {
  const { cursor, board, mode } = state;
  const move = MOVES[key];
  if (move) {
    const cell = { row: cursor.row + move[0], col: cursor.col + move[1] };
    const target = onBoard(cell, board.size);
    if (shiftKey) cage.extendTo(target);
    else walkTo(target);
  } else if (key === "Escape") update({ selection: null, highlighted: [], notice: "" });
  else return mode === "cages" ? pressOnCage(key) : pressOnCell(key);
  return true;
}

/** Moves the cursor. Leaving a selection whose sum was typed saves it as a cage. */
function walkTo(cell: Cell): void {
  moveTo(cell);
  if (state.selection?.typed && !has(state.selection.cells, cell)) cage.settleCage();
}

function pressOnCage(key: string): boolean {
  if (/^\d$/.test(key)) cage.typeSumDigit(Number(key));
  else if (key === "Backspace") cage.eraseSumDigit();
  else if (key === " ") cage.toggle(state.cursor);
  else if (key === "Enter") cage.saveCage();
  else if (key === "Delete") cage.removeCage();
  else return false;
  return true;
}

function pressOnCell(key: string): boolean {
  if (/^\d$/.test(key)) typeDigit(Number(key));
  else if (["Backspace", "Delete", " ", "."].includes(key)) put(0);
  else if (key.toLowerCase() === "n" && state.board.size < VALUE_OF_N) toggleMarking();
  else if (/^[a-p]$/i.test(key) && state.board.size > 9) put(Number.parseInt(key, 36));
  else return false;
  return true;
}
