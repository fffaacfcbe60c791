// The state of the whole page. Views watch it, and are redrawn synchronously when it changes.

import {
  type Board,
  type Cell,
  type Erratum,
  emptyBoard,
  type Finding,
  type Grid,
  type Lang,
} from "garns";
import { WORDS, type Words } from "./words";
import { type Mode, type Notes, Work } from "./work";

/** The cells that are selected to become a cage. */
export interface CageSelection {
  readonly cells: readonly Cell[];
  /**
   * The sum that was typed, or null. While it is null, the sum is that of the cage in `replaces`.
   */
  readonly typed: string | null;
  /** Whether the next digit is appended to `typed`, rather than starting a new sum. */
  readonly isTyping?: boolean;
  /** The index of the cage that it changes, or null for a new one. */
  readonly replaces: number | null;
}

/** The entries that differ from the solution, and the solution itself. */
export interface Mistakes {
  /** The board that was checked. The one on the page may be newer. */
  readonly board: Board;
  /** Null if its clues do not have exactly one solution. */
  readonly findings: readonly Finding[] | null;
  readonly solution: Grid | null;
}

export interface State {
  /** The puzzle or the file that is open. */
  work: Work;
  /** The position of the shown board in the work, from 0. */
  index: number;
  /** The board that is shown. Every edit replaces it with a new object. */
  board: Board;
  /** The notes on that board, which are replaced in the same way. */
  notes: Notes;
  /** The unread pages of the work that the user has dealt with. */
  dismissed: readonly number[];
  /** Where the scanned puzzles of the work and their answers disagree, with the position of the board at fault. */
  errata: readonly (Erratum & { index: number })[];
  cursor: Cell;
  mode: Mode;
  selection: CageSelection | null;
  /** Cells that a finding or a suggestion points at. */
  highlighted: readonly Cell[];
  showsMistakes: boolean;
  /** Whether the open work is judged by the checked rules alone, whatever its prose says. */
  ignoresProse: boolean;
  /** Null until they have been looked for. */
  mistakes: Mistakes | null;
  /** A message about the last action. The next action clears it. */
  notice: string;
  /** A button that is shown for as long as its notice is. */
  offer: { notice: string; label: string; accept: () => void } | null;
  /** False while the browser refuses to store the user's work. */
  isSaved: boolean;
  lang: Lang;
}

/** The empty board that a newcomer sees is not saved until it is changed. */
export const firstWork = Object.assign(Work.of(emptyBoard()), { hasChanges: false });

const current: State = {
  work: firstWork,
  index: 0,
  board: firstWork.board,
  notes: firstWork.notes,
  dismissed: firstWork.dismissed,
  errata: [],
  cursor: { row: 1, col: 1 },
  mode: firstWork.mode,
  selection: null,
  highlighted: [],
  showsMistakes: false,
  ignoresProse: false,
  mistakes: null,
  notice: "",
  offer: null,
  isSaved: true,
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

/** Shows a notice with a button. */
export function offer(notice: string, label: string, accept: () => void): void {
  update({ notice, offer: { notice, label, accept } });
}
