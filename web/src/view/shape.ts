// Gives the board diagonals, and the dialog in which its regions are drawn.

import { type Board, type Cell, parse } from "garns";
import { withoutUnchecked } from "../boards";
import { allCells, upTo, valueAt } from "../cells";
import { el, fill, find, onClick } from "../dom";
import { commit } from "../history";
import { state, watch, words } from "../state";
import { Dialog } from "./dialog";

/** What the scanner calls the markings that each of these rules accounts for. */
const SEEN_AS = {
  diagonal: ["a marked diagonal", "perhaps a second diagonal"],
  regions: ["irregular regions"],
};
/** Turning the hue by this many degrees sets each region's colour far from all the others. */
const GOLDEN_ANGLE = 137.5;

const canvas = find("#region-cells");
/** The region of each cell, in reading order, and the region that a touch paints. */
let regions: number[] = [];
let brush = 1;

export function startShape(): void {
  for (const diagonal of ["main", "anti"] as const) {
    onClick(`#diagonal-${diagonal}`, () => {
      const { board } = state;
      const others = board.diagonals.filter((other) => other !== diagonal);
      if (others.length < board.diagonals.length) commit(parse({ ...board, diagonals: others }));
      else
        commit(withoutUnchecked({ ...board, diagonals: [...others, diagonal] }, SEEN_AS.diagonal));
    });
    watch(["board"], () => {
      find(`#diagonal-${diagonal}`).ariaChecked = String(state.board.diagonals.includes(diagonal));
    });
  }
  watch(["board"], () => {
    find("#regions").hidden = state.board.layout !== undefined;
  });

  const dialog = new Dialog("regions", createCells);
  canvas.addEventListener("pointerdown", paintUnder);
  canvas.addEventListener("pointermove", paintUnder);
  dialog.onSubmit(() => {
    const { board } = state;
    const wrong = upTo(board.size).filter((region) => sizeOf(region) !== board.size);
    if (wrong.length > 0) throw new Error(words().regionsUneven(board.size, wrong.map(letterOf)));
    const rows = upTo(board.size).map((row) =>
      regions.slice((row - 1) * board.size, row * board.size),
    );
    commit(
      withoutUnchecked(
        parse({ ...board, box: null, regions: rows }, { lang: state.lang }),
        SEEN_AS.regions,
      ),
    );
  });
}

function regionAt({ regions, box, size }: Board, cell: Cell): number {
  if (regions) return valueAt(regions, cell);
  const [height, width] = box ?? [1, size];
  return Math.floor((cell.row - 1) / height) * height + Math.ceil(cell.col / width);
}

function sizeOf(region: number): number {
  return regions.filter((other) => other === region).length;
}

function createCells(): void {
  const { board, work } = state;
  regions = allCells(board).map((cell) => regionAt(board, cell));
  brush = 1;
  canvas.style.setProperty("--size", String(board.size));
  canvas.style.backgroundImage = work.scan ? `url(${find<HTMLImageElement>("#close-up").src})` : "";
  fill(
    canvas,
    ...regions.map((_, at) => el("button", { type: "button", onclick: () => paint(at) })),
  );
  const choose = (region: number) => (): void => {
    brush = region;
    showRegions();
  };
  fill(
    find("#region-pad"),
    ...upTo(board.size).map((region) => el("button", { type: "button", onclick: choose(region) })),
  );
  showRegions();
}

function paintUnder({ buttons, clientX, clientY }: PointerEvent): void {
  const at = [...canvas.children].indexOf(document.elementFromPoint(clientX, clientY) as Element);
  if (buttons === 1 && at >= 0) paint(at);
}

function paint(at: number): void {
  regions[at] = brush;
  showRegions();
}

function showRegions(): void {
  const say = words();
  const colour = (region: number): string => `hsl(${region * GOLDEN_ANGLE} 80% 55% / 0.35)`;
  const cells = allCells(state.board);
  for (const [at, button] of canvas.querySelectorAll("button").entries()) {
    const [region = 0, { row, col }] = [regions[at], cells[at] as Cell];
    button.textContent = letterOf(region);
    button.ariaLabel = `${say.place(row, col)}: ${letterOf(region)}`;
    button.style.background = colour(region);
  }
  for (const [nth, button] of find("#region-pad").querySelectorAll("button").entries()) {
    button.textContent = `${letterOf(nth + 1)} ${sizeOf(nth + 1)}/${state.board.size}`;
    button.ariaPressed = String(nth + 1 === brush);
    button.style.background = colour(nth + 1);
  }
}

/** Regions have letters, so that they are not taken for digits. */
function letterOf(region: number): string {
  return String.fromCharCode(64 + region);
}
