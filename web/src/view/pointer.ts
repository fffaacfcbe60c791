// The mouse and the finger on the board.

import type { Cell } from "garns";
import * as cage from "../caging";
import { extentOf, isSame, onBoard } from "../cells";
import { find } from "../dom";
import { moveTo } from "../editing";
import { type CageSelection, state } from "../state";
import { cellAt, focusCursor } from "./grid";

/** A position on the board, measured in cells from its top left corner. */
interface Point {
  x: number;
  y: number;
}

/**
 * A press of the pointer in cages mode. It is a tap until it reaches a second cell, and then a
 * drag.
 */
interface Gesture {
  pointerId: number;
  point: Point;
  /** The cells that it has passed. Going back takes the last one off again. */
  path: [Cell, ...Cell[]];
  /** The selection that it adds to, once it is a drag. */
  base?: CageSelection;
}

/** A quick pointer skips cells between two events, so its way is sampled this often in each cell. */
const SAMPLES_PER_CELL = 8;

const grid = find("#grid");
let gesture: Gesture | null = null;

export function startPointer(): void {
  grid.addEventListener("pointerdown", press);
  addEventListener("pointermove", drag);
  // Chromium takes a quick drag for a fling, even where nothing scrolls, and then drops the next tap.
  grid.addEventListener(
    "touchmove",
    (event) => {
      if (gesture && event.touches.length === 1 && event.cancelable) event.preventDefault();
    },
    { passive: false },
  );
  addEventListener("pointerup", (event) => {
    if (gesture?.pointerId !== event.pointerId) return;
    if (!gesture.base) cage.tap(gesture.path[0]);
    gesture = null;
  });
  addEventListener("pointercancel", () => {
    gesture = null;
  });
  // A screen reader moves the focus without a key or a pointer.
  grid.addEventListener("focusin", (event) => {
    const cell = cellAt(event.target);
    if (cell && !isSame(cell, state.cursor)) moveTo(cell);
  });
}

function press(event: PointerEvent): void {
  const cell = cellAt(event.target);
  // A second finger means a pinch.
  gesture = null;
  if (!cell || event.button !== 0 || !event.isPrimary) return;
  if (event.shiftKey || event.ctrlKey || event.metaKey) {
    cage.addCell(cell);
    return;
  }
  moveTo(cell);
  if (state.mode === "cages") {
    gesture = { pointerId: event.pointerId, point: pointOf(event), path: [cell] };
  }
}

function drag(event: PointerEvent): void {
  if (gesture?.pointerId !== event.pointerId) return;
  const { path, point: from } = gesture;
  const to = pointOf(event);
  const before = path.at(-1);
  const samples = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) * SAMPLES_PER_CELL);
  for (let nth = 1; nth <= samples; nth++) {
    const part = nth / samples;
    pass(path, cellUnder(from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part));
  }
  gesture.point = to;
  const last = path.at(-1) as Cell;
  if (last === before) return;
  gesture.base ??= cage.startDrag(path[0]);
  cage.select(cage.withCells(gesture.base, path), last);
  focusCursor({ preventScroll: true });
}

function pass(path: Cell[], cell: Cell): void {
  const [last, previous] = [path.at(-1), path.at(-2)];
  if (previous && isSame(cell, previous)) path.pop();
  else if (last && !isSame(cell, last)) path.push(cell);
}

function pointOf({ clientX, clientY }: PointerEvent): Point {
  const { left, top, width } = grid.getBoundingClientRect();
  const cellWidth = width / extentOf(state.board).columns;
  return { x: (clientX - left) / cellWidth, y: (clientY - top) / cellWidth };
}

function cellUnder(x: number, y: number): Cell {
  return onBoard({ row: Math.floor(y) + 1, col: Math.floor(x) + 1 }, state.board);
}
