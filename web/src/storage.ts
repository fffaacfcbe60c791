// Keeps the board and the preferences in the browser.

import { parse } from "garns";
import { Collection, SIDES } from "./collection";
import { legible, type Puzzle, puzzleOf, textOf } from "./puzzle";
import { type Mode, state, update, watch, words } from "./state";

/** A file up to this size is kept too, so that its other boards survive a reload. */
const KEPT_BYTES = 100_000;

/** Later releases must go on reading this. */
interface Saved {
  version: 1;
  /** In Garns's JSON. */
  board: string;
  mode: Mode;
  /** `isAsRead`: the board is damaged and unedited, so only its file tells all. */
  from?: { bytes: number[]; index: number; isAsRead: boolean };
}

/** Storage may be forbidden, and then nothing is remembered. */
export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`garns.${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): boolean {
  try {
    localStorage.setItem(`garns.${key}`, value);
    return true;
  } catch {
    return false;
  }
}

/** Puts the last board back on the desk, and from then on saves every change. */
export function startSaving(): void {
  const text = recall("board");
  try {
    if (text !== null) update(restored(JSON.parse(text)));
  } catch {
    remember("unreadable", text ?? "");
    update({ notice: words().notRestored });
  }
  let hasFailed = false;
  watch(["puzzle", "mode"], () => {
    if (remember("board", JSON.stringify(saved())) || hasFailed) return;
    hasFailed = true;
    update({ notice: words().notSaved });
  });
}

function saved(): Saved {
  const { puzzle, mode } = state;
  const { from, board } = puzzle;
  const kept = from && from.collection.bytes.length <= KEPT_BYTES ? from : undefined;
  return {
    version: 1,
    board: textOf(puzzle),
    mode,
    from: kept && { bytes: [...kept.collection.bytes], index: kept.index, isAsRead: board.damaged },
  };
}

function restored({ version, board, mode, from }: Saved): { puzzle: Puzzle; mode: Mode } {
  const read = puzzleOf(parse(board));
  if (version !== 1 || read.board.size > SIDES.most) throw new Error("not a board of this page");
  const edited = { ...read, board: legible(read) };
  if (!from) return { puzzle: edited, mode };
  const collection = new Collection(Uint8Array.from(from.bytes), state.lang);
  const original = collection.seek(from.index).puzzle;
  if (from.isAsRead && original) return { puzzle: original, mode };
  const puzzle = { ...edited, from: { collection, index: from.index } };
  collection.keep(puzzle);
  return { puzzle, mode };
}
