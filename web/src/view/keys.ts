// The keyboard and the pointer on the board.

import type { Cell } from "garns";
import { isSame, onBoard } from "../cells";
import { find, isTyping } from "../dom";
import * as edit from "../editing";
import { redo, state, undo, update } from "../state";
import { cellAt, focusCursor } from "./grid";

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
    // Digits go to the board from a button too, so that a click on the pad does not stop them.
    const isForBoard = isOnBoard || (/^\d$/.test(event.key) && !isIn(event, "select"));
    if (isCommand ? !command(event) : !(isForBoard && press(event))) return;
    event.preventDefault();
    if (!isCommand) focusCursor();
  });

  let last: Cell | null = null;
  grid.addEventListener("pointerdown", (event) => {
    last = event.button === 0 ? cellAt(event.target) : null;
    if (!last) return;
    if (event.shiftKey || event.ctrlKey || event.metaKey) edit.extendTo(last);
    else if (state.mode === "cages") edit.toggle(last);
    else edit.moveTo(last);
  });
  grid.addEventListener("pointermove", (event) => {
    const selects = event.buttons === 1 && (event.pointerType === "mouse" || edit.isCaging());
    const cell = selects ? cellAt(document.elementFromPoint(event.clientX, event.clientY)) : null;
    if (!last || !cell || isSame(cell, last)) return;
    last = cell;
    edit.extendTo(cell);
    focusCursor({ preventScroll: true });
  });
  addEventListener("pointerup", () => {
    last = null;
  });
  // A screen reader moves the focus without a key or a pointer.
  grid.addEventListener("focusin", (event) => {
    const cell = cellAt(event.target);
    if (cell && !isSame(cell, state.cursor)) edit.moveTo(cell);
  });
}

function isIn(event: Event, selector: string): boolean {
  return event.target instanceof Element && event.target.matches(selector);
}

/** Both tell whether the key meant anything. */
function command({ key, shiftKey }: KeyboardEvent): boolean {
  const action = { z: shiftKey ? redo : undo, y: redo }[key.toLowerCase()];
  action?.();
  return action !== undefined;
}

function press({ key, shiftKey }: KeyboardEvent): boolean {
  const { cursor, puzzle } = state;
  const move = MOVES[key];
  if (move) {
    const cell = { row: cursor.row + move[0], col: cursor.col + move[1] };
    (shiftKey ? edit.extendTo : edit.moveTo)(onBoard(cell, puzzle.board.size));
  } else if (/^\d$/.test(key)) edit.typeDigit(Number(key));
  else if (key === "Backspace") edit.erase();
  else if (key === "Escape") update({ pick: null, spotlight: [], notice: "" });
  else if (edit.isCaging()) {
    if (key === " ") edit.toggle(cursor);
    else if (key === "Enter") edit.saveCage();
    else if (key === "Delete") edit.removeCage();
    else return false;
  } else if (["Delete", " ", "."].includes(key)) edit.put(0);
  else if (/^[a-p]$/i.test(key)) edit.put(Number.parseInt(key, 36));
  else return false;
  return true;
}
