// Selecting cells, and making cages of them.

import type { Cage, Cell } from "garns";
import { cageAt, has, isSame } from "./cells";
import { withCages } from "./puzzle";
import { type CageSelection, commit, state, update } from "./state";

const SUM_DIGITS = 4;

/** The selected cells. With no selection, the cage at the cursor, or else that cell alone. */
export function currentSelection(): CageSelection {
  return state.selection ?? selectionAt(state.cursor);
}

export function sumOf({ typed, replaces }: CageSelection): string {
  return typed ?? String(cageOf(replaces)?.sum ?? "");
}

export function setSum(typed: string): void {
  update({
    selection: { ...currentSelection(), typed: typed.replace(/\D/g, "").slice(0, SUM_DIGITS) },
  });
}

/** The first digit starts the sum afresh. */
export function typeSumDigit(digit: number): void {
  setSum(`${currentSelection().typed ?? ""}${digit}`);
}

export function eraseSumDigit(): void {
  setSum(sumOf(currentSelection()).slice(0, -1));
}

/** Moves the cursor, and selects the cells at both ends of the move. */
export function extendTo(cursor: Cell): void {
  const before = state.selection ?? { cells: [state.cursor], typed: null, replaces: null };
  const cells = has(before.cells, cursor) ? before.cells : [...before.cells, cursor];
  update({ cursor, mode: "cages", highlighted: [], selection: { ...before, cells } });
}

/** Selects the cage at `cursor`, or else takes that cell into the selection or out of it. */
export function toggle(cursor: Cell): void {
  const before = state.selection;
  if (before && has(before.cells, cursor)) {
    const cells = before.cells.filter((cell) => !isSame(cell, cursor));
    update({ cursor, selection: cells.length > 0 ? { ...before, cells } : null });
  } else if (before && (isReshaped(before) || cageAt(state.puzzle.board, cursor) === null)) {
    extendTo(cursor);
  } else {
    if (before?.typed) saveCage();
    update({ cursor, highlighted: [], selection: selectionAt(cursor) });
  }
}

/** Makes the selection a cage. Any other cage that it takes a cell from is removed. */
export function saveCage(): void {
  const { cells, replaces } = currentSelection();
  const sum = sumOf(currentSelection());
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
  const { replaces } = currentSelection();
  if (replaces === null) update({ selection: null });
  else commit(withCages(state.puzzle, state.puzzle.board.cages.toSpliced(replaces, 1)));
}

export function cageOf(position: number | null): Cage | undefined {
  return position === null ? undefined : state.puzzle.board.cages[position];
}

function selectionAt(cell: Cell): CageSelection {
  const replaces = cageAt(state.puzzle.board, cell);
  return { cells: cageOf(replaces)?.cells ?? [cell], typed: null, replaces };
}

function isReshaped({ cells, replaces }: CageSelection): boolean {
  const before = cageOf(replaces)?.cells ?? [];
  return cells.length !== before.length || cells.some((cell) => !has(before, cell));
}
