// Selecting cells, and making cages of them.
//
// A gesture either adds to the selection or starts another. Before another starts, a selection that
// has a new sum, or that reshapes a cage, is saved. So "drag, 3, drag, 9" makes two cages.

import type { Cage, Cell } from "garns";
import { withCages } from "./boards";
import { cageAt, has, isSame, nameOf, touches } from "./cells";
import { commit } from "./history";
import { type CageSelection, state, update, words } from "./state";

const SUM_DIGITS = 4;

/** The selected cells. With no selection, the cage at the cursor, or else that cell alone. */
export function currentSelection(): CageSelection {
  return state.selection ?? selectionAt(state.cursor);
}

export function sumOf({ typed, replaces }: CageSelection): string {
  return typed ?? String(cageOf(replaces)?.sum ?? "");
}

export function setSum(text: string): void {
  const typed = text.replace(/\D/g, "").slice(0, SUM_DIGITS);
  update({ selection: { ...currentSelection(), typed } });
}

/** The first digit starts the sum afresh. */
export function typeSumDigit(digit: number): void {
  setSum(`${currentSelection().typed ?? ""}${digit}`);
}

export function eraseSumDigit(): void {
  setSum(sumOf(currentSelection()).slice(0, -1));
}

/** A tap or Space: takes the cell out of the selection, adds it, or starts another one there. */
export function tap(cell: Cell): void {
  const before = state.selection;
  if (before && has(before.cells, cell)) {
    const cells = before.cells.filter((other) => !isSame(other, cell));
    select(cells.length > 0 ? { ...before, cells } : null, cell);
  } else if (before && takesTap(before, cell)) {
    select(withCells(before, [cell]), cell);
  } else {
    select(startAt(cell), cell);
  }
}

function takesTap(selection: CageSelection, cell: Cell): boolean {
  if (selection.typed !== null || isCaged(cell)) return false;
  return selection.replaces === null || touches(selection.cells, cell);
}

/** Ctrl+click: adds the cell wherever it is. A cursor that is in a cage does not join in. */
export function addCell(cell: Cell): void {
  const before = currentSelection();
  const isOpen = state.selection ? before.typed === null : before.replaces === null;
  select(isOpen ? withCells(before, [cell]) : startAt(cell), cell);
}

/** Shift+arrow: like a drag from the cursor, except that it leaves a saved cage behind. */
export function extendTo(cell: Cell): void {
  const isInSelection = has(state.selection?.cells ?? [], state.cursor);
  if (!isInSelection && isCaged(state.cursor)) select(startAt(cell), cell);
  else select(withCells(startDrag(state.cursor), [cell]), cell);
}

/** The selection that a drag from `cell` adds to. */
export function startDrag(cell: Cell): CageSelection {
  const before = state.selection;
  if (!before) return startAt(cell);
  const isBare = before.typed === null && before.replaces === null;
  const goesOn = isBare && !isCaged(cell) && touches(before.cells, cell);
  return has(before.cells, cell) || goesOn ? withCells(before, [cell]) : startAt(cell);
}

export function withCells(selection: CageSelection, added: readonly Cell[]): CageSelection {
  const cells = [...selection.cells];
  for (const cell of added) {
    if (!has(cells, cell)) cells.push(cell);
  }
  return { ...selection, cells };
}

export function select(selection: CageSelection | null, cursor: Cell): void {
  update({ selection, cursor, mode: "cages", highlighted: [] });
}

/** Saves the selection if it has a new sum or reshapes a cage, since the user is moving on. */
export function settleCage(): void {
  const { selection } = state;
  if (selection && (selection.typed !== null || isReshaped(selection))) saveCage();
}

/** Makes the selection a cage. Any other cage that it takes cells from keeps the rest, and its sum. */
export function saveCage(): void {
  const { cells, replaces } = currentSelection();
  const sum = sumOf(currentSelection());
  const saved = { sum: sum === "" ? null : Number(sum), cells };
  const gained = cells.filter((cell) => !has(cageOf(replaces)?.cells ?? [], cell));
  const others: Cage[] = state.board.cages.map((cage) => ({
    sum: cage.sum,
    cells: cage.cells.filter((cell) => !has(gained, cell)),
  }));
  const all = replaces === null ? [...others, saved] : others.with(replaces, saved);
  const cages = all.filter((cage) => cage.cells.length > 0);
  const taken = gained.filter(isCaged).map(nameOf);
  const notice = taken.length > 0 ? words().takenFromCage(taken.join(", ")) : "";
  commit(withCages(state.board, cages), { selection: null, notice });
}

export function removeCage(): void {
  const { replaces } = currentSelection();
  if (replaces === null) update({ selection: null });
  else commit(withCages(state.board, state.board.cages.toSpliced(replaces, 1)));
}

export function cageOf(position: number | null): Cage | undefined {
  return position === null ? undefined : state.board.cages[position];
}

function startAt(cell: Cell): CageSelection {
  settleCage();
  return selectionAt(cell);
}

function selectionAt(cell: Cell): CageSelection {
  const replaces = cageAt(state.board, cell);
  return { cells: cageOf(replaces)?.cells ?? [cell], typed: null, replaces };
}

function isCaged(cell: Cell): boolean {
  return cageAt(state.board, cell) !== null;
}

function isReshaped({ cells, replaces }: CageSelection): boolean {
  const before = cageOf(replaces)?.cells;
  if (!before) return false;
  return cells.length !== before.length || cells.some((cell) => !has(before, cell));
}
