// Selecting cells, and making cages of them.
//
// A gesture either adds to the selection or starts another. Before another starts, a selection whose
// sum was typed is saved. So "drag, 3, drag, 9" makes two cages.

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
  update({ selection: { ...currentSelection(), typed, isTyping: true } });
}

/** The first digit after any change of the cells starts the sum afresh. */
export function typeSumDigit(digit: number): void {
  const { typed, isTyping } = currentSelection();
  setSum(`${isTyping ? typed : ""}${digit}`);
}

export function eraseSumDigit(): void {
  setSum(sumOf(currentSelection()).slice(0, -1));
}

/**
 * Handles a tap like `toggle`, except that a tap outside a saved cage that is selected and
 * unchanged starts a new selection. A slipped finger then cannot alter the cage.
 */
export function tap(cell: Cell): void {
  const before = state.selection;
  const isSavedCage = before !== null && before.replaces !== null && !isReshaped(before);
  if (isSavedCage && !has(before.cells, cell)) select(startAt(cell), cell);
  else toggle(cell);
}

/** Space: takes the cell out of the selection, adds it, or starts another one there. */
export function toggle(cell: Cell): void {
  const before = state.selection;
  if (before && has(before.cells, cell)) {
    const cells = before.cells.filter((other) => !isSame(other, cell));
    select(cells.length > 0 ? { ...before, cells } : null, cell);
  } else if (before && !isCaged(cell) && takes(before, cell)) {
    select(withCells(before, [cell]), cell);
  } else {
    select(startAt(cell), cell);
  }
}

/**
 * Ctrl+click: adds the cell, even from another cage. If nothing is selected, the cursor's cell is
 * selected too, unless it is in a cage.
 */
export function addCell(cell: Cell): void {
  const before = currentSelection();
  const isOpen = state.selection ? takes(before, cell) : before.replaces === null;
  select(isOpen ? withCells(before, [cell]) : startAt(cell), cell);
}

/**
 * Whether `cell` can be added to a selection. It cannot once a sum has been typed, and a saved cage
 * only accepts a cell that touches it.
 */
function takes({ typed, replaces, cells }: CageSelection, cell: Cell): boolean {
  return typed === null && (replaces === null || touches(cells, cell));
}

/**
 * Shift+arrow: extends the selection like a drag from the cursor. If several cells are selected and
 * their sum was typed, they are saved as a cage first.
 */
export function extendTo(cell: Cell): void {
  if (state.selection?.typed && state.selection.cells.length > 1) settleCage();
  const { selection, cursor } = state;
  const [previous, last] = selection?.replaces === null ? selection.cells.slice(-2) : [];
  if (selection && previous && last && isSame(last, cursor) && isSame(previous, cell)) {
    select({ ...selection, cells: selection.cells.slice(0, -1) }, cell);
  } else if (has(selection?.cells ?? [], cursor) || !isCaged(cursor)) {
    select(withCells(startDrag(cursor), [cell]), cell);
  } else {
    const next = startAt(cell);
    select(next.replaces === null ? next : null, cell);
  }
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
  const changed = selection && { ...selection, isTyping: false };
  update({ selection: changed, cursor, mode: "cages", highlighted: [] });
}

/** Saves the selection if its sum was typed, since the user is moving on. */
export function settleCage(): void {
  if (state.selection && state.selection.typed !== null) saveCage();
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
  const notice = remarkOnSaving(currentSelection(), gained.filter(isCaged));
  commit(withCages(state.board, cages), { selection: null, notice });
}

/** The notice to show if saving changes an existing cage, since that may be an accident. */
function remarkOnSaving(selection: CageSelection, taken: Cell[]): string {
  if (taken.length > 0) return words().takenFromCage(taken.map(nameOf).join(", "));
  const old = cageOf(selection.replaces);
  if (!old || !isReshaped(selection)) return "";
  return words().cageReshaped(words().cageOf(old.sum, old.cells.length));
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
