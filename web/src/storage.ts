// Keeps the board and the preferences in the browser.

import { type Board, parse } from "garns";
import { Collection, SIDES } from "./collection";
import { type Puzzle, seekPuzzle } from "./puzzle";
import { type Mode, state, update, watch, words } from "./state";

/** A file up to this size is kept too, so that its other boards survive a reload. */
const KEPT_BYTES = 100_000;

/** Later releases must go on reading this. Its boards are in Garns's JSON. */
interface Saved {
  version: 1;
  board: Board;
  mode: Mode;
  from?: { bytes: number[]; index: number; edits: [number, Board][] };
}

/** Each tab has its own values, and a new tab starts from the latest. Storage may be forbidden. */
export function loadValue(key: string): string | null {
  try {
    return sessionStorage.getItem(`garns.${key}`) ?? localStorage.getItem(`garns.${key}`);
  } catch {
    return null;
  }
}

export function storeValue(key: string, value: string): boolean {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(`garns.${key}`, value);
    return true;
  } catch {
    return false;
  }
}

/** Restores the last board, and from then on saves every change. */
export function startSaving(): void {
  const text = loadValue("board");
  try {
    if (text !== null) update(restored(JSON.parse(text)));
  } catch {
    storeValue("unreadable", text ?? "");
    update({ notice: words().notRestored });
  }
  let hasFailed = false;
  watch(["puzzle", "mode"], () => {
    if (storeValue("board", JSON.stringify(saved())) || hasFailed) return;
    hasFailed = true;
    update({ notice: words().notSaved });
  });
}

function saved(): Saved {
  const { board, from } = state.puzzle;
  const alone: Saved = { version: 1, board, mode: state.mode };
  if (!from || from.collection.length < 2 || from.collection.bytes.length > KEPT_BYTES)
    return alone;
  const { bytes, edits } = from.collection;
  return { ...alone, from: { bytes: [...bytes], index: from.index, edits: [...edits] } };
}

function restored(saved: Saved): { puzzle: Puzzle; mode: Mode } {
  const { version, mode, from } = saved;
  const board = parse(saved.board);
  if (version !== 1 || board.size > SIDES.most) throw new Error("not a board of this page");
  if (!from) return { puzzle: { board }, mode };
  const edits = new Map(from.edits.map(([index, edited]) => [index, parse(edited)]));
  const collection = new Collection(Uint8Array.from(from.bytes), state.lang, edits);
  return { puzzle: seekPuzzle(collection, from.index).puzzle ?? { board }, mode };
}
