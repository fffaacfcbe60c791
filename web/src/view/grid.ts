// Draws the board.

import { type Board, type Cell, convert, type Finding } from "garns";
import { isSame, nameOf, onBoard, upTo, valueAt } from "../cells";
import { el, fill, find, setText, typeset } from "../dom";
import { findings } from "../findings";
import { cluesAsWritten, withLive } from "../puzzle";
import { state, watch, words } from "../state";

const grid = find("#grid");
let drawn = { size: 0, frame: "" };

export function startGrid(): void {
  watch(["puzzle", "mistakes", "lang"], () => {
    layOut(state.puzzle.board);
    showValues();
  });
  watch(["puzzle", "cursor", "sketch", "spotlight", "mode"], showSelection);
}

/** The cell that an event happened in. */
export function cellAt(target: EventTarget | null): Cell | null {
  const element = target instanceof Element && target.closest<HTMLElement>("[role=gridcell]");
  return element ? { row: Number(element.dataset.row), col: Number(element.dataset.col) } : null;
}

export function focusCursor(options?: FocusOptions): void {
  const { row, col } = state.cursor;
  find(`[data-row="${row}"][data-col="${col}"]`, grid).focus(options);
}

function eachCell(visit: (element: HTMLElement, cell: Cell, name: string) => void): void {
  for (const element of grid.querySelectorAll<HTMLElement>("[role=gridcell]")) {
    const cell = cellAt(element) as Cell;
    visit(element, cell, nameOf(cell));
  }
}

function layOut({ size, box, regions, diagonals, cages, clues }: Board): void {
  if (drawn.size !== size) {
    const hadFocus = grid.contains(document.activeElement);
    const cell = (row: number, col: number): HTMLElement => {
      const element = el("div", { role: "gridcell", tabIndex: -1 });
      Object.assign(element.dataset, { row, col });
      return element;
    };
    const row = (row: number): HTMLElement =>
      el("div", { role: "row" }, ...upTo(size).map((col) => cell(row, col)));
    fill(grid, ...upTo(size).map(row));
    for (const ruler of ["#rows", "#columns"]) {
      fill(find(ruler), ...upTo(size).map((number) => el("span", {}, String(number))));
    }
    find("#sheet").style.setProperty("--size", String(size));
    find("#sheet").classList.toggle("large", size > 12);
    if (hadFocus) focusCursor();
  }
  const blank = clues.map((row) => row.map(() => 0));
  const frame = JSON.stringify({ size, box, regions, diagonals, cages, clues: blank });
  if (drawn.frame !== frame) drawFrame(frame);
  grid.classList.toggle("tight", size > 9 || cages.length > 0);
  drawn = { size, frame };
}

/** Lays the library's own picture of the empty board over the cells. It holds no user's text. */
function drawFrame(board: string): void {
  const picture = new DOMParser().parseFromString(convert(board, "svg"), "image/svg+xml");
  const lines = find<SVGGElement>("g", picture);
  const margin = lines.transform.baseVal.getItem(0).matrix.e;
  const extent = find<SVGSVGElement>("svg", picture).viewBox.baseVal.width - 2 * margin;
  find("#frame").setAttribute("viewBox", `0 0 ${extent} ${extent}`);
  fill(find("#frame"), ...lines.children);
}

/** As much of an unreadable token as a cell has room for. */
function startOf(token: string): string {
  return [...token].slice(0, 2).join("") || "?";
}

function showValues(): void {
  const { board } = state.puzzle;
  const all = findings();
  const faults = faultsByCell(all, board.size);
  const shared = cellsOfUnits(all);
  const written = cluesAsWritten(board);
  const sums = new Map(
    board.cages.flatMap(({ cells, sum }) => cells.map((cell) => [nameOf(cell), sum] as const)),
  );
  const say = words();
  eachCell((element, cell, name) => {
    const [clue, entry] = [valueAt(written, cell), valueAt(board.entries, cell)];
    const [fault, sum] = [faults.get(name), sums.get(name)];
    const isToken = typeof clue === "object";
    setText(element, isToken ? startOf(clue.token) : String(clue || entry || ""));
    element.dataset.kind = clue ? "clue" : "entry";
    element.dataset.fault = fault?.rule ?? "";
    element.classList.toggle("shared", shared.has(name));
    element.ariaInvalid = fault ? "true" : null;
    element.title = typeset(fault?.message ?? "");
    const value = entry ? say.entry(entry) : say.empty;
    const holds = clue ? say.clue(isToken ? clue.token : clue) : value;
    const cage = sum === undefined ? "" : `, ${say.inCage(sum)}`;
    element.ariaLabel = `${holds}, ${say.place(cell.row, cell.col)}${cage}`;
  });
}

/** The finding to mark each cell with. Both cells of a clash are at fault. */
function faultsByCell(all: Finding[], size: number): Map<string, Finding> {
  const sumsFirst = all.toSorted((a, b) => Number(b.rule === "sum") - Number(a.rule === "sum"));
  const pairs = sumsFirst.flatMap((finding) => {
    const cells = [onBoard(finding, size), ...(finding.rule === "sum" ? [] : finding.related)];
    return cells.map((cell) => [nameOf(cell), finding] as const);
  });
  return new Map(pairs);
}

function cellsOfUnits(all: Finding[]): Set<string> {
  const units = all.flatMap(({ unit }) => (unit ? [[unit.kind + unit.number, unit] as const] : []));
  if (units.length === 0) return new Set();
  return withLive(state.puzzle.board, (live) => {
    const cells = [...new Map(units).values()].flatMap((unit) => live.cells(unit));
    return new Set(cells.map(nameOf));
  });
}

function showSelection(): void {
  const { cursor, sketch, spotlight, mode, puzzle } = state;
  const [picked, lit] = [new Set(sketch?.cells.map(nameOf)), new Set(spotlight.map(nameOf))];
  grid.dataset.mode = mode;
  eachCell((element, cell, name) => {
    element.tabIndex = isSame(cell, cursor) ? 0 : -1;
    element.ariaSelected = String(sketch ? picked.has(name) : isSame(cell, cursor));
    element.ariaReadOnly = String(mode === "entries" && valueAt(puzzle.board.clues, cell) > 0);
    element.classList.toggle("picked", picked.has(name));
    element.classList.toggle("lit", lit.has(name));
  });
}
