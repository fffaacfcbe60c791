// What the keys, the pad and the pointer do to the board.

import type { Cell } from "garns";
import { cageAt, has, isSame, nameOf, valueAt } from "./cells";
import { withCages, withValues } from "./puzzle";
import { commit, type Pick, state, update, words } from "./state";

/** Two digits this close together make one value, on a board that has such values. */
const DIGIT_GAP_MS = 1200;

let lastDigit: { digit: number; time: number; cell: Cell; past: unknown } | undefined;

/** Whether digits go to a cage's sum. */
export function isCaging(): boolean {
  return state.mode === "cages" || state.pick !== null;
}

/** Puts a value at the cursor, or with 0 empties it. Tells whether the board changed. */
export function put(value: number, amends = false): boolean {
  const { puzzle, cursor, mode } = state;
  const layer = mode === "clues" ? "clues" : "entries";
  if (value > puzzle.board.size) return false;
  if (layer === "entries" && valueAt(puzzle.board.clues, cursor)) {
    update({ notice: words().clueIsFixed(nameOf(cursor)) });
    return false;
  }
  const isSettled = !puzzle.board.damaged && !has(puzzle.unreadable, cursor);
  if (isSettled && valueAt(puzzle.board[layer], cursor) === value) return false;
  // Another entry changes no solution, so the other mistakes still stand.
  const others = state.mistakes?.filter((mistake) => !isSame(mistake, cursor));
  const mistakes = layer === "entries" && others?.length ? others : null;
  commit(withValues(puzzle, layer, [{ ...cursor, value }]), { mistakes }, amends);
  return true;
}

export function typeDigit(digit: number): void {
  if (isCaging()) {
    const pick = picked();
    const sum = `${pick.isFresh ? "" : pick.sum}${digit}`.slice(0, 4);
    update({ pick: { ...pick, sum, isFresh: false } });
    return;
  }
  const [first, time, cell] = [lastDigit, performance.now(), state.cursor];
  lastDigit = undefined;
  const both = first && isSame(first.cell, cell) && time - first.time < DIGIT_GAP_MS;
  if (both && first.digit * 10 + digit <= state.puzzle.board.size) {
    put(first.digit * 10 + digit, first.past === state.past);
  } else {
    const changed = put(digit);
    if (digit > 0) lastDigit = { digit, time, cell, past: changed && state.past };
  }
}

export function erase(): void {
  if (!isCaging()) put(0);
  else update({ pick: { ...picked(), sum: picked().sum.slice(0, -1), isFresh: false } });
}

/** The cage in the making. By default it is the one at the cursor, or else that cell alone. */
export function picked(): Pick {
  return state.pick ?? pickAt(state.cursor);
}

function pickAt(cell: Cell): Pick {
  const replaces = cageAt(state.puzzle.board, cell);
  const cage = replaces === null ? undefined : state.puzzle.board.cages[replaces];
  return { cells: cage?.cells ?? [cell], sum: String(cage?.sum ?? ""), replaces, isFresh: true };
}

export function moveTo(cursor: Cell): void {
  update({ cursor, spotlight: [], pick: state.mode === "cages" ? state.pick : null });
}

/** Moves the cursor, and selects the cells at both ends of the move. */
export function extendTo(cursor: Cell): void {
  const pick = state.pick ?? { cells: [state.cursor], sum: "", replaces: null, isFresh: true };
  const cells = has(pick.cells, cursor) ? pick.cells : [...pick.cells, cursor];
  update({ cursor, spotlight: [], pick: { ...pick, cells } });
}

/** Selects the cage at `cursor`, or else takes that cell into the selection or out of it. */
export function toggle(cursor: Cell): void {
  const { pick, puzzle } = state;
  const cage = cageAt(puzzle.board, cursor);
  const isUntouched = pick?.cells === puzzle.board.cages[pick?.replaces ?? -1]?.cells;
  if (!pick || (isUntouched && cage !== null && !has(pick.cells, cursor))) {
    update({ cursor, spotlight: [], pick: pickAt(cursor) });
  } else if (has(pick.cells, cursor)) {
    const cells = pick.cells.filter((cell) => !isSame(cell, cursor));
    update({ cursor, pick: cells.length > 0 ? { ...pick, cells } : null });
  } else extendTo(cursor);
}

/** Makes the selection a cage. The cages that it takes a cell from give way. */
export function saveCage(): void {
  const { cells, sum, replaces } = picked();
  const { cages } = state.puzzle.board;
  const gained = cells.filter((cell) => !has(cages[replaces ?? -1]?.cells ?? [], cell));
  const saved = { sum: sum === "" ? null : Number(sum), cells };
  const all = replaces === null ? [...cages, saved] : cages.with(replaces, saved);
  const kept = all.filter(
    (cage) => cage === saved || !gained.some((cell) => has(cage.cells, cell)),
  );
  commit(withCages(state.puzzle, kept));
}

export function removeCage(): void {
  const { cells, replaces } = picked();
  const { cages } = state.puzzle.board;
  const kept = cages.filter((cage, position) =>
    replaces === null ? !cells.some((cell) => has(cage.cells, cell)) : position !== replaces,
  );
  if (kept.length < cages.length) commit(withCages(state.puzzle, kept));
  else update({ pick: null });
}
