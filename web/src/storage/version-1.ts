// Reads what the first release saved: one board in localStorage, and one for each tab.

import { type Board, parse } from "garns";
import { Collection, SIDES } from "../collection";
import { type Mode, Work } from "../work";

const KEY = "garns.board";

interface Version1 {
  version: 1;
  board: Board;
  mode: Mode;
  from?: { bytes: number[]; index: number; edits: [number, Board][] };
}

/** The texts that are stored under the old key, with this tab's own last. */
export function version1Texts(): string[] {
  try {
    const texts = [localStorage.getItem(KEY), sessionStorage.getItem(KEY)];
    return [...new Set(texts.filter((text) => text !== null))];
  } catch {
    return [];
  }
}

/** Call this once the text is safe in the database. */
export function forgetVersion1(text: string): void {
  for (const storage of [localStorage, sessionStorage]) {
    if (storage.getItem(KEY) === text) storage.removeItem(KEY);
  }
}

/** Throws if the text cannot be read. */
export function fromVersion1(text: string): Work {
  const { version, mode, from, ...saved }: Version1 = JSON.parse(text);
  const board = parse(saved.board);
  if (version !== 1 || board.size > SIDES.most) throw new Error("not a board of this page");
  const collection = from ? new Collection(Uint8Array.from(from.bytes)) : null;
  const work = new Work({ board, index: from?.index ?? 0 }, collection);
  for (const [index, edited] of from?.edits ?? []) work.edits.set(index, parse(edited));
  work.mode = mode;
  return work;
}
