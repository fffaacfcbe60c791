// All that the page shows. Views watch it, and are redrawn within the event that changed it.

import { type Cell, emptyBoard, type Finding, type Lang } from "garns";
import { onBoard } from "./cells";
import { isUnset, type Puzzle } from "./puzzle";
import { WORDS, type Words } from "./words";

export type Mode = "clues" | "entries" | "cages";

/** The cells that are selected to become a cage. */
export interface CageSelection {
  readonly cells: readonly Cell[];
  /** The sum that was typed for it. Until then it has that of the cage that it changes. */
  readonly typed: string | null;
  /** The index of the cage that it changes, or null for a new one. */
  readonly replaces: number | null;
}

export interface State {
  puzzle: Puzzle;
  past: readonly Puzzle[];
  future: readonly Puzzle[];
  cursor: Cell;
  mode: Mode;
  selection: CageSelection | null;
  /** Cells that a finding or a suggestion points at. */
  highlighted: readonly Cell[];
  /** Null until they are asked for. */
  mistakes: readonly Finding[] | null;
  notice: string;
  lang: Lang;
}

const UNDO_STEPS = 1000;

const current: State = {
  puzzle: { board: emptyBoard() },
  past: [],
  future: [],
  cursor: { row: 1, col: 1 },
  mode: "clues",
  selection: null,
  highlighted: [],
  mistakes: null,
  notice: "",
  lang: "en",
};
const watchers: { keys: (keyof State)[]; view: () => void }[] = [];

export const state: Readonly<State> = current;

export function words(): Words {
  return WORDS[state.lang];
}

/** Calls `view` now, and whenever one of `keys` changes. */
export function watch(keys: (keyof State)[], view: () => void): void {
  watchers.push({ keys, view });
  view();
}

export function update(change: Partial<State>): void {
  const before = { ...current };
  Object.assign(current, change);
  const affected = watchers.filter(({ keys }) => keys.some((key) => before[key] !== current[key]));
  for (const { view } of affected) view();
}

/** Makes an edit that can be undone. With `joinsLastEdit`, it is a part of the edit before it. */
export function commit(puzzle: Puzzle, change: Partial<State> = {}, joinsLastEdit = false): void {
  const past = joinsLastEdit ? state.past : [...state.past.slice(-UNDO_STEPS), state.puzzle];
  show(puzzle, { past, future: [], ...change });
}

/** Shows another puzzle. Digits go in as entries, unless its clues are still to be typed or mended. */
export function open(puzzle: Puzzle, notice = ""): void {
  const needsClues = puzzle.board.damage?.clues || isUnset(puzzle.board);
  commit(puzzle, { notice, cursor: { row: 1, col: 1 }, mode: needsClues ? "clues" : "entries" });
}

export function undo(): void {
  const puzzle = state.past.at(-1);
  if (!puzzle) return;
  show(puzzle, { past: state.past.slice(0, -1), future: [state.puzzle, ...state.future] });
}

export function redo(): void {
  const [puzzle, ...future] = state.future;
  if (puzzle) show(puzzle, { past: [...state.past, state.puzzle], future });
}

function show(puzzle: Puzzle, change: Partial<State>): void {
  puzzle.from?.collection.keep(puzzle.from.index, puzzle.board);
  const cursor = onBoard(state.cursor, puzzle.board.size);
  update({
    puzzle,
    cursor,
    selection: null,
    highlighted: [],
    mistakes: null,
    notice: "",
    ...change,
  });
}
