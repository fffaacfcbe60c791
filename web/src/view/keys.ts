// The keyboard on the board.

import type { Cell } from "garns";
import * as cage from "../caging";
import { cellsAhead, has } from "../cells";
import { find, isTyping } from "../dom";
import { moveTo, put, typeDigit } from "../editing";
import { toggleMarking } from "../marking";
import { redo, undo } from "../navigation";
import { state, update } from "../state";
import { focusCursor } from "./grid";

/** On a board of at least this size, N types a value and does not switch to pencil marks. */
const VALUE_OF_N = 23;
/** The direction of each key, and which of the cells that lie that way it goes to. */
const MOVES: Record<string, [down: number, right: number, which: 0 | -1]> = {
  ArrowUp: [-1, 0, 0],
  ArrowDown: [1, 0, 0],
  ArrowLeft: [0, -1, 0],
  ArrowRight: [0, 1, 0],
  PageUp: [-1, 0, -1],
  PageDown: [1, 0, -1],
  Home: [0, -1, -1],
  End: [0, 1, -1],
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
    const [down, right, which] = move;
    const target = cellsAhead(board, cursor, down, right).at(which) ?? cursor;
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
