// All that the page shows. Views watch it, and are redrawn within the event that changed it.

import { type Cell, emptyBoard, type Finding, type Lang } from "garns";
import { isBlank, onBoard } from "./cells";
import type { Puzzle } from "./puzzle";
import { WORDS, type Words } from "./words";

export type Mode = "clues" | "entries" | "cages";

/** A cage in the making. */
export interface Sketch {
  readonly cells: readonly Cell[];
  /** The sum that was typed for it. Until then it has that of the cage that it changes. */
  readonly typed: string | null;
  /** The position of that cage. */
  readonly replaces: number | null;
}

export interface State {
  puzzle: Puzzle;
  past: readonly Puzzle[];
  future: readonly Puzzle[];
  cursor: Cell;
  mode: Mode;
  sketch: Sketch | null;
  /** Cells that a finding or a suggestion points at. */
  spotlight: readonly Cell[];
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
  sketch: null,
  spotlight: [],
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
  const due = watchers.filter(({ keys }) => keys.some((key) => before[key] !== current[key]));
  for (const { view } of due) view();
}

/** Makes an edit that can be undone. With `amends`, it is a part of the edit before it. */
export function commit(puzzle: Puzzle, change: Partial<State> = {}, amends = false): void {
  const past = amends ? state.past : [...state.past.slice(-UNDO_STEPS), state.puzzle];
  show(puzzle, { past, future: [], ...change });
}

/** Puts another puzzle on the desk, ready to be played or, if it needs that, typed. */
export function open(puzzle: Puzzle, notice = ""): void {
  const { clues, cages, damage } = puzzle.board;
  const needsClues = damage?.clues || (isBlank(clues) && cages.length === 0);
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
  puzzle.from?.collection.keep(puzzle.from.index, puzzle);
  const cursor = onBoard(state.cursor, puzzle.board.size);
  update({ puzzle, cursor, sketch: null, spotlight: [], mistakes: null, notice: "", ...change });
}
