// Draws the board.

import type { Board, Cell, Finding, Unit } from "garns";
import { cluesAsWritten, withLive } from "../boards";
import { extentOf, hasCell, isSame, nameOf, onBoard, upTo, valueAt } from "../cells";
import { type Child, el, fill, find, setText, typeset } from "../dom";
import { findings } from "../findings";
import { marksAt } from "../marking";
import { state, watch, words } from "../state";
import { type Frame, frameOf } from "./frame";
import { drawMarks } from "./marks";

const grid = find("#grid");
let drawn: { shape?: string; frame?: Frame } = {};

export function startGrid(): void {
  watch(["board", "notes", "errata", "mistakes", "showsMistakes", "lang"], () => {
    layOut(state.board);
    showValues();
  });
  watch(["board", "cursor", "selection", "highlighted", "mode"], showSelection);
}

/** The cell that an event happened in. */
export function cellAt(target: EventTarget | null): Cell | null {
  const element = target instanceof Element && target.closest<HTMLElement>("[role=gridcell]");
  return element ? { row: Number(element.dataset.row), col: Number(element.dataset.col) } : null;
}

export function cursorElement(): HTMLElement {
  const { row, col } = state.cursor;
  return find(`[data-row="${row}"][data-col="${col}"]`, grid);
}

export function focusCursor({ preventScroll = false }: FocusOptions = {}): void {
  // The cell may have the focus already, and the browser would then not scroll to it.
  cursorElement().focus({ preventScroll: true });
  if (!preventScroll) cursorElement().scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** Lays `mark` over one cell of the board or of its picture. */
export function placed(mark: HTMLElement, { row, col }: Cell): HTMLElement {
  const { rows, columns } = extentOf(state.board);
  mark.style.top = `${(100 * (row - 1)) / rows}%`;
  mark.style.left = `${(100 * (col - 1)) / columns}%`;
  mark.style.width = `${100 / columns}%`;
  return mark;
}

/** Replaces what `parent` holds. If the focus was in there, it goes to the board. */
export function refill(parent: Element, ...children: Child[]): void {
  const hadFocus = parent.contains(document.activeElement);
  fill(parent, ...children);
  if (hadFocus) focusCursor({ preventScroll: true });
}

function eachCell(visit: (element: HTMLElement, cell: Cell, name: string) => void): void {
  for (const element of grid.querySelectorAll<HTMLElement>("[role=gridcell]")) {
    const cell = cellAt(element) as Cell;
    visit(element, cell, nameOf(cell));
  }
}

function layOut(board: Board): void {
  const { size, cages, layout } = board;
  const shape = JSON.stringify([size, layout]);
  if (drawn.shape !== shape) createCells(board);
  const frame = frameOf(board);
  if (drawn.frame !== frame) drawFrame(frame, board);
  grid.classList.toggle("tight", size > 9 || cages.length > 0);
  find("#sheet").classList.toggle("marked", size > 9 && board.marks !== undefined);
  grid.classList.toggle("caged", cages.length > 0);
  drawn = { shape, frame };
}

function createCells(board: Board): void {
  const { rows, columns } = extentOf(board);
  const hadFocus = grid.contains(document.activeElement);
  fill(grid, ...upTo(rows).map((row) => createRow(board, row)));
  const labels = (count: number): Child[] =>
    upTo(count).map((number) => el("span", {}, String(number)));
  fill(find("#rows"), ...labels(rows));
  fill(find("#columns"), ...labels(columns));
  const sheet = find("#sheet");
  sheet.style.setProperty("--size", String(board.size));
  sheet.style.setProperty("--across", String(columns));
  sheet.style.setProperty("--down", String(rows));
  sheet.classList.toggle("large", columns > 12);
  sheet.classList.toggle("overlapping", board.layout !== undefined);
  if (hadFocus) focusCursor();
}

function createRow(board: Board, row: number): HTMLElement {
  const cells = upTo(extentOf(board).columns).map((col) => {
    if (!hasCell(board, { row, col })) return el("div", { ariaHidden: "true" });
    const element = el("div", { role: "gridcell", tabIndex: -1 });
    Object.assign(element.dataset, { row, col });
    return element;
  });
  return el("div", { role: "row" }, ...cells);
}

/** Lays the library's own picture of the empty board over the cells. */
function drawFrame({ width, hasOutsideClues, parts }: Frame, board: Board): void {
  const { rows, columns } = extentOf(board);
  find("#frame").setAttribute("viewBox", `0 0 ${width} ${(width * rows) / columns}`);
  find("#sheet").classList.toggle("with-outside-clues", hasOutsideClues);
  // The filled shapes of variant rules go in one translucent group, so that digits show through them.
  const shapes = document.createElementNS("http://www.w3.org/2000/svg", "g");
  shapes.classList.add("variants");
  shapes.append(...parts.filter((part) => part.matches(".variant, .variant-colour")));
  fill(find("#frame"), shapes, ...parts.filter((part) => part.parentNode !== shapes));
}

/** As much of an unreadable token as a cell has room for. */
function startOf(token: string): string {
  return [...token].slice(0, 2).join("") || "?";
}

function showValues(): void {
  const { board } = state;
  const all = findings();
  const faults = faultsByCell(all, board);
  const shared = cellsOfUnits(all);
  const written = cluesAsWritten(board);
  const sums = new Map(
    board.cages.flatMap(({ cells, sum }) => cells.map((cell) => [nameOf(cell), sum] as const)),
  );
  const doubts = new Set(state.work.doubts.map(nameOf));
  const say = words();
  eachCell((element, cell, name) => {
    const clue = valueAt(written, cell);
    const entry = valueAt(board.entries, cell);
    const fault = faults.get(name);
    const sum = sums.get(name);
    const isToken = typeof clue === "object";
    setText(element, isToken ? startOf(clue.token) : String(clue || entry || ""));
    const marks = clue || entry ? [] : (marksAt(board, cell) ?? []);
    drawMarks(element, marks, board.size);
    element.dataset.kind = clue ? "clue" : "entry";
    element.dataset.fault = fault?.rule ?? "";
    element.classList.toggle("shared", shared.has(name));
    element.ariaInvalid = fault ? "true" : null;
    element.title = typeset(fault?.message ?? "");
    const empty = marks.length > 0 ? `${say.empty}, ${say.marked(marks)}` : say.empty;
    const value = entry ? say.entry(entry) : empty;
    const holds = clue ? say.clue(isToken ? clue.token : clue) : value;
    const cage = sum === undefined ? "" : `, ${say.inCage(sum)}`;
    const doubt = doubts.has(name) ? `, ${say.inDoubt}` : "";
    element.ariaLabel = `${holds}, ${say.place(cell.row, cell.col)}${cage}${doubt}`;
  });
}

/** The finding to mark each cell with. Both cells of a clash are at fault. */
function faultsByCell(all: Finding[], board: Board): Map<string, Finding> {
  const faults = new Map<string, Finding>();
  // A wrong sum marks one cell, and only if that cell has no other finding.
  for (const finding of all.filter(({ rule }) => rule === "sum")) {
    faults.set(nameOf(finding), finding);
  }
  for (const finding of all.filter(({ rule }) => rule !== "sum")) {
    for (const cell of [onBoard(finding, board), ...finding.related])
      faults.set(nameOf(cell), finding);
  }
  return faults;
}

/** The names of the cells in every unit that has a finding. */
function cellsOfUnits(all: Finding[]): Set<string> {
  const units = new Map<string, Unit>();
  for (const { unit } of all) {
    if (unit) units.set(JSON.stringify(unit), unit);
  }
  if (units.size === 0) return new Set();
  return withLive(state.board, (live) => {
    const cells = [...units.values()].flatMap((unit) => live.cells(unit));
    return new Set(cells.map(nameOf));
  });
}

function showSelection(): void {
  const { cursor, highlighted, mode, board } = state;
  // The cage selection is kept in other modes, but is not shown.
  const selection = mode === "cages" ? state.selection : null;
  const picked = new Set(selection?.cells.map(nameOf));
  const lit = new Set(highlighted.map(nameOf));
  const isPlaying = mode === "entries" || mode === "marks";
  grid.dataset.mode = mode;
  eachCell((element, cell, name) => {
    element.tabIndex = isSame(cell, cursor) ? 0 : -1;
    element.ariaSelected = String(selection ? picked.has(name) : isSame(cell, cursor));
    element.ariaReadOnly = String(isPlaying && valueAt(board.clues, cell) > 0);
    element.classList.toggle("picked", picked.has(name));
    element.classList.toggle("lit", lit.has(name));
  });
  // Another board brings the cursor back to the first cell, and the focus goes with it.
  if (grid.contains(document.activeElement)) focusCursor({ preventScroll: true });
}
