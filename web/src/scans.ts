// Boards that were read from a picture, and the doubts about them that the user has yet to settle.

import type { Board, Cage, Cell, Lang } from "garns";
import { allCells, has, isBlank, isSame, nameOf, valueAt } from "./cells";

/**
 * One board of a picture, as it was read. It is stored in the browser, so later releases must still
 * be able to read this shape.
 */
export interface SavedScan {
  board: Board;
  /** The name of its file. Earlier releases did not store it. */
  source?: string;
  page: number;
  doubtful: Cell[];
  changed: Cell[];
  answer: boolean;
  likelihoods: number[][];
  reason: Record<Lang, string | null>;
  markings: Record<Lang, string[]>;
  /** A PNG of the grid alone, whose cells line up with the board's. */
  closeUp: Uint8Array<ArrayBuffer>;
}

/** A file, a page or a grid that could not be read. It is stored too. */
export interface UnreadPart {
  source: string;
  /** Null for a whole file. */
  page: number | null;
  /** Empty for a page on which no grid was found. A decoder's failure is known in one language only. */
  reason: Partial<Record<Lang, string>>;
}

/** Whether a digit is printed or is a player's. */
export type Layer = "clues" | "entries";

/** How the scanner's reason starts if only a board's markings are in doubt. */
const REASON_FOR_MARKINGS = "its markings";

/** Why the board is in doubt as a whole. That ends once the markings which caused it are dismissed. */
export function openReason({ reason }: SavedScan, board: Board): SavedScan["reason"] | null {
  const isSettled = reason.en?.startsWith(REASON_FOR_MARKINGS) && board.unchecked.length === 0;
  return reason.en === null || isSettled ? null : reason;
}

/** The name of one of a board's unchecked rules. Those that the scanner saw are stored in English. */
export function ruleName(name: string, scan: SavedScan | undefined, lang: Lang): string {
  return scan?.markings[lang][scan.markings.en.indexOf(name)] ?? name;
}

/** What the picture shows in a cell: print, or handwriting. */
export function layerOf({ board, likelihoods }: SavedScan, cell: Cell): Layer {
  if (valueAt(board.clues, cell)) return "clues";
  if (valueAt(board.entries, cell)) return "entries";
  // The cell was read as empty. If it has no print, the doubt is about handwriting.
  const position = allCells(board).findIndex((other) => isSame(other, cell));
  const chanceOfNoPrint = likelihoods[position]?.[0] ?? 0;
  return !isBlank(board.entries) && chanceOfNoPrint > 0.5 ? "entries" : "clues";
}

/** The doubtful cells that `board` still has as they were read, and that are not `confirmed`. */
export function openDoubts(scan: SavedScan, board: Board, confirmed: readonly Cell[]): Cell[] {
  return scan.doubtful.filter(
    (cell) => !has(confirmed, cell) && contents(board, cell) === contents(scan.board, cell),
  );
}

/** The scanner's likelihoods, but with no doubt left where the user has typed or confirmed a clue. */
export function likelihoodsNow(
  scan: SavedScan,
  board: Board,
  confirmed: readonly Cell[],
): number[][] {
  return allCells(scan.board).map((cell, position) => {
    const chances = scan.likelihoods[position] ?? [];
    const clue = valueAt(board.clues, cell);
    const isSettled = has(confirmed, cell) || clue !== valueAt(scan.board.clues, cell);
    return isSettled ? chances.map((_, value) => Number(value === clue)) : chances;
  });
}

/** The doubt about a cage's sum or outline is marked in its first cell. */
export function cageStartingAt({ cages }: Board, cell: Cell): Cage | undefined {
  return cages.find(({ cells: [first] }) => first && isSame(first, cell));
}

/**
 * A summary of a doubtful cell, which settles the doubt when it changes. For the first cell of a
 * cage it is the cage's sum and cells, since playing a digit there does not confirm the sum.
 */
function contents(board: Board, cell: Cell): string {
  const digits = [valueAt(board.clues, cell), valueAt(board.entries, cell)];
  const cage = cageStartingAt(board, cell);
  return JSON.stringify(cage ? { sum: cage.sum, cells: cage.cells.map(nameOf) } : digits);
}
