// The keyboard and the pointer on the board.

import type { Cell } from "garns";
import * as cage from "../caging";
import { isSame, onBoard } from "../cells";
import { find, isTyping } from "../dom";
import { moveTo, put, typeDigit } from "../editing";
import { redo, state, undo, update } from "../state";
import { cellAt, focusCursor } from "./grid";

/** More than the side of any board, so that a move by this many cells ends at the edge. */
const FAR = 100;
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

  let last: Cell | null = null;
  grid.addEventListener("pointerdown", (event) => {
    last = event.button === 0 ? cellAt(event.target) : null;
    if (!last) return;
    if (event.shiftKey || event.ctrlKey || event.metaKey) cage.extendTo(last);
    else if (state.mode === "cages") cage.toggle(last);
    else moveTo(last);
  });
  grid.addEventListener("pointermove", (event) => {
    const selects = event.buttons === 1 && state.mode === "cages";
    const cell = selects ? cellAt(document.elementFromPoint(event.clientX, event.clientY)) : null;
    if (!last || !cell || isSame(cell, last)) return;
    last = cell;
    cage.extendTo(cell);
    focusCursor({ preventScroll: true });
  });
  addEventListener("pointerup", () => {
    last = null;
  });
  // A screen reader moves the focus without a key or a pointer.
  grid.addEventListener("focusin", (event) => {
    const cell = cellAt(event.target);
    if (cell && !isSame(cell, state.cursor)) moveTo(cell);
  });
}

function isIn(event: Event, selector: string): boolean {
  return event.target instanceof Element && event.target.matches(selector);
}

/** This and the functions below return whether the key meant anything. */
function command({ key, shiftKey }: KeyboardEvent): boolean {
  const action = { z: shiftKey ? redo : undo, y: redo }[key.toLowerCase()];
  action?.();
  return action !== undefined;
}

function press({ key, shiftKey }: KeyboardEvent): boolean {
  const { cursor, puzzle, mode } = state;
  const move = MOVES[key];
  if (move) {
    const cell = { row: cursor.row + move[0], col: cursor.col + move[1] };
    const target = onBoard(cell, puzzle.board.size);
    if (shiftKey) cage.extendTo(target);
    else moveTo(target);
  } else if (key === "Escape") update({ selection: null, highlighted: [], notice: "" });
  else return mode === "cages" ? pressOnCage(key) : pressOnCell(key);
  return true;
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
  else if (/^[a-p]$/i.test(key)) put(Number.parseInt(key, 36));
  else return false;
  return true;
}
