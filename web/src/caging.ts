// Selecting cells, and making cages of them.

import type { Cage, Cell } from "garns";
import { cageAt, has, isSame } from "./cells";
import { withCages } from "./puzzle";
import { commit, type Sketch, state, update } from "./state";

const SUM_DIGITS = 4;

/** The cage in the making. By default it is the one at the cursor, or else that cell alone. */
export function sketch(): Sketch {
  return state.sketch ?? sketchAt(state.cursor);
}

export function sumOf({ typed, replaces }: Sketch): string {
  return typed ?? String(cageOf(replaces)?.sum ?? "");
}

export function setSum(typed: string): void {
  update({ sketch: { ...sketch(), typed: typed.replace(/\D/g, "").slice(0, SUM_DIGITS) } });
}

/** The first digit starts the sum afresh. */
export function typeSumDigit(digit: number): void {
  setSum(`${sketch().typed ?? ""}${digit}`);
}

export function eraseSumDigit(): void {
  setSum(sumOf(sketch()).slice(0, -1));
}

/** Moves the cursor, and selects the cells at both ends of the move. */
export function extendTo(cursor: Cell): void {
  const before = state.sketch ?? { cells: [state.cursor], typed: null, replaces: null };
  const cells = has(before.cells, cursor) ? before.cells : [...before.cells, cursor];
  update({ cursor, mode: "cages", spotlight: [], sketch: { ...before, cells } });
}

/** Selects the cage at `cursor`, or else takes that cell into the selection or out of it. */
export function toggle(cursor: Cell): void {
  const before = state.sketch;
  if (before && has(before.cells, cursor)) {
    const cells = before.cells.filter((cell) => !isSame(cell, cursor));
    update({ cursor, sketch: cells.length > 0 ? { ...before, cells } : null });
  } else if (before && (isReshaped(before) || cageAt(state.puzzle.board, cursor) === null)) {
    extendTo(cursor);
  } else {
    if (before?.typed) saveCage();
    update({ cursor, spotlight: [], sketch: sketchAt(cursor) });
  }
}

/** Makes the selection a cage. The cages that it takes a cell from give way. */
export function saveCage(): void {
  const [{ cells, replaces }, sum] = [sketch(), sumOf(sketch())];
  const { cages } = state.puzzle.board;
  const gained = cells.filter((cell) => !has(cageOf(replaces)?.cells ?? [], cell));
  const saved = { sum: sum === "" ? null : Number(sum), cells };
  const all = replaces === null ? [...cages, saved] : cages.with(replaces, saved);
  const keepsItsCells = (cage: Cage): boolean => !gained.some((cell) => has(cage.cells, cell));
  commit(
    withCages(
      state.puzzle,
      all.filter((cage) => cage === saved || keepsItsCells(cage)),
    ),
  );
}

export function removeCage(): void {
  const { replaces } = sketch();
  if (replaces === null) update({ sketch: null });
  else commit(withCages(state.puzzle, state.puzzle.board.cages.toSpliced(replaces, 1)));
}

export function cageOf(position: number | null): Cage | undefined {
  return position === null ? undefined : state.puzzle.board.cages[position];
}

function sketchAt(cell: Cell): Sketch {
  const replaces = cageAt(state.puzzle.board, cell);
  return { cells: cageOf(replaces)?.cells ?? [cell], typed: null, replaces };
}

function isReshaped({ cells, replaces }: Sketch): boolean {
  const before = cageOf(replaces)?.cells ?? [];
  return cells.length !== before.length || cells.some((cell) => !has(before, cell));
}
