// The buttons that show one of several overlapping grids at a time, large enough to tap.

import type { Board, Cell } from "garns";
import { extentOf, isSame } from "../cells";
import { el, fill, find } from "../dom";
import { moveTo } from "../editing";
import { state, watch, words } from "../state";

/** A board opens on one grid if all of it would leave its cells narrower than this, in pixels. */
const SMALLEST_CELL = { forMouse: 19, forFinger: 32 };

const scroller = find(".scroller");
const picker = find("#grid-picker");
/** The top left cell of the grid in view, or null while the whole board is. */
let shown: Cell | null = null;
let lastLayout = "";

export function startZoom(): void {
  watch(["board", "lang"], () => {
    const layout = JSON.stringify([state.board.size, state.board.layout]);
    if (layout !== lastLayout) shown = isCramped(state.board) ? gridAt(state.cursor) : null;
    if (layout !== lastLayout || picker.lang !== state.lang) createButtons(state.board);
    lastLayout = layout;
  });
  // The view follows the cursor from one grid to the next, and goes to what a hint points at.
  watch(["highlighted"], () => follow(state.highlighted));
  watch(["board", "cursor"], () => follow([state.cursor]));
  addEventListener("resize", () => show(shown));
}

/** If one grid is in view and it lacks some of `cells`, shows the grid that has the most of them. */
export function follow(cells: readonly Cell[]): void {
  const count = (corner: Cell): number => cells.filter((cell) => holds(corner, cell)).length;
  const corners = state.board.layout?.corners ?? [];
  show(shown && corners.reduce((best, next) => (count(next) > count(best) ? next : best), shown));
}

function isCramped(board: Board): boolean {
  const smallest =
    SMALLEST_CELL[matchMedia("(pointer: coarse)").matches ? "forFinger" : "forMouse"];
  // The board's width may still be that of a view of one grid.
  scroller.classList.remove("zoomed");
  return scroller.clientWidth / extentOf(board).columns < smallest;
}

function holds(corner: Cell, { row, col }: Cell): boolean {
  const offsets = [row - corner.row, col - corner.col];
  return offsets.every((offset) => offset >= 0 && offset < state.board.size);
}

function gridAt(cell: Cell): Cell | null {
  return state.board.layout?.corners.find((corner) => holds(corner, cell)) ?? null;
}

function show(corner: Cell | null): void {
  shown = corner;
  scroller.classList.toggle("zoomed", corner !== null);
  const choices = [null, ...(state.board.layout?.corners ?? [])];
  for (const [nth, button] of [...picker.children].entries()) {
    const choice = choices[nth];
    button.ariaPressed = String(choice && corner ? isSame(choice, corner) : choice === corner);
  }
  if (!corner) return;
  const cell = find("#grid").getBoundingClientRect().width / extentOf(state.board).columns;
  scroller.scrollTo((corner.col - 1) * cell, (corner.row - 1) * cell);
}

function createButtons(board: Board): void {
  const corners = board.layout?.corners ?? [];
  picker.hidden = corners.length === 0;
  picker.lang = state.lang;
  const buttons = [null, ...corners].map((corner) => {
    const label = corner ? words().gridAt(corner.row, corner.col) : words().wholeBoard;
    const onclick = (): void => {
      show(corner);
      if (corner && !holds(corner, state.cursor)) moveTo(middleOf(corner));
    };
    return el(
      "button",
      { type: "button", ariaLabel: label, title: label, onclick },
      map(board, corner),
    );
  });
  fill(picker, ...buttons);
  show(shown);
}

function middleOf({ row, col }: Cell): Cell {
  const half = Math.floor(state.board.size / 2);
  return { row: row + half, col: col + half };
}

/** A small map of the grids, on which the `chosen` one is filled in, or else all of them. */
function map(board: Board, chosen: Cell | null): HTMLElement {
  const { rows, columns } = extentOf(board);
  const percent = (cells: number, of: number): string => `${(100 * cells) / of}%`;
  const grids = (board.layout?.corners ?? []).map((corner) => {
    const grid = el("span", { className: !chosen || isSame(corner, chosen) ? "chosen" : "" });
    Object.assign(grid.style, {
      left: percent(corner.col - 1, columns),
      top: percent(corner.row - 1, rows),
      width: percent(board.size, columns),
      height: percent(board.size, rows),
    });
    return grid;
  });
  const picture = el("span", { className: "map" }, ...grids);
  picture.style.aspectRatio = `${columns} / ${rows}`;
  return picture;
}
