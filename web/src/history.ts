// Changes to the board, and their Undo. Each board of a file has its own history.

import type { Board } from "garns";
import { allCells, has } from "./cells";
import { type State, state, update } from "./state";
import type { Step, Work } from "./work";

const UNDO_STEPS = 1000;

/** Makes an edit that can be undone. `change` may have new notes. */
export function commit(board: Board, change: Partial<State> = {}): void {
  const { history } = state.work;
  history.past = [...history.past.slice(-UNDO_STEPS), { board: state.board, notes: state.notes }];
  history.future = [];
  setBoard(board, change);
}

/** Takes the last edit back as if it had never been made, so that Redo does not bring it again. */
export function retract(): void {
  const step = state.work.history.past.pop();
  if (step && "board" in step) setBoard(step.board, { notes: step.notes });
}

/** Shows a work on the page, at its current board. */
export function show(work: Work, change: Partial<State> = {}): void {
  if (work !== state.work) state.work.collection?.close();
  const { index, board, mode, notes, dismissed } = work;
  const cursor = allCells(work.board)[0] ?? { row: 1, col: 1 };
  const afresh = { cursor, selection: null, highlighted: [], mistakes: null };
  update({ work, index, board, mode, notes, dismissed, ...afresh, ...change });
}

/** Undoes one step if `from` is "past", and redoes one if it is "future". */
export function travel(from: "past" | "future", to: "past" | "future"): void {
  const step: Step | undefined = state.work.history[from].pop();
  if (!step) return;
  if ("work" in step) {
    const { history } = step.work;
    history[to].push({ work: state.work });
    // This Undo returns to the previous work. That work's history is cleared, so that pressing Undo
    // once too often does not start to erase it.
    if (from === "past") history.past = [];
    show(step.work, { notice: "" });
  } else if ("index" in step) {
    state.work.seek(step.index, 1, state.lang);
    show(state.work, { cursor: step.cursor });
    // The user may have come back and edited that board since, and such an edit must stay.
    if (step.answer && step.answer === state.work.history.past.at(-1)) travel(from, to);
  } else {
    state.work.history[to].push({ board: state.board, notes: state.notes });
    const known = state.work.doubts;
    setBoard(step.board, { notes: step.notes });
    // A doubt that is open again is the next to be answered.
    const cursor = state.work.doubts.find((doubt) => !has(known, doubt));
    if (cursor) update({ cursor });
  }
}

/** Shows another state of the same board. */
export function showBoard(board: Board, change: Partial<State> = {}): void {
  // A selection refers to a cage by its index, so it lasts only while the cages stay as they are.
  const hasSameCages = JSON.stringify(board.cages) === JSON.stringify(state.board.cages);
  const selection = hasSameCages ? state.selection : null;
  update({ board, selection, highlighted: [], notice: "", ...change });
}

function setBoard(board: Board, change: Partial<State> = {}): void {
  state.work.setBoard(board, change.notes ?? state.notes);
  showBoard(board, change);
}
