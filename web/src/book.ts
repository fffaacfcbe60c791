// Proves, grades and draws the puzzles of a book, in the worker.
//
// The garns-book crate does the same in puzzle.rs, for its PDFs. The page does not include that
// crate: the browser prints the book, so no PDF writer or fonts are needed. Keep the two in step.

import { type Board, convert, GarnsError, type Grade, type Lang, rate, read, solve } from "garns";
import { extentOf } from "./cells";

export interface BookPuzzle {
  title: string;
  grade: Grade | null;
  /** The number of its rows, or of its columns if they are more. */
  extent: number;
  hasLayout: boolean;
  /** The puzzle and its solution, as SVG. */
  picture: string;
  answer: string;
}

export interface Book {
  puzzles: BookPuzzle[];
  /** Boards by their position in the file, from 1. */
  leftOut: number[];
  /** Puzzles by their number in the book, each with the first that has its solution. */
  sameSolutions: [number: number, first: number][];
  /** Whether the file has more puzzles than a browser can lay out. */
  isCut: boolean;
}

export const MOST_PUZZLES = 1000;
const SECONDS_PER_BOARD = 5;

/** `edits` replace boards of `file` by their position. With no file, they are all the boards. */
export function prepareBook(
  file: Uint8Array | null,
  edits: [index: number, board: Board][],
  options: { symbols?: string; lang: Lang },
): Book {
  const book: Book = { puzzles: [], leftOut: [], sameSolutions: [], isCut: false };
  const numbers = new Map<string, number>();
  const edited = new Map(edits);
  let position = 0;
  const onError = (): void => void book.leftOut.push(++position);
  for (const original of file ? read(file, { onError }) : edited.values()) {
    const board = (file && edited.get(position)) || original;
    position += 1;
    const proved = prove(board);
    if (!proved) {
      book.leftOut.push(position);
      continue;
    }
    book.isCut = book.puzzles.length === MOST_PUZZLES;
    if (book.isCut) break;
    const entries = board.entries.map((row) => row.map(() => 0));
    const bare = { ...board, title: null, entries, marks: undefined };
    const { rows, columns } = extentOf(board);
    const number = book.puzzles.push({
      title: original.title ?? "",
      grade: proved.grade,
      extent: Math.max(rows, columns),
      hasLayout: board.layout !== undefined,
      picture: convert(bare, "svg", options),
      answer: convert({ ...bare, clues: proved.solution, cages: [], variants: [] }, "svg", options),
    });
    const first = numbers.get(String(proved.solution));
    if (first) book.sameSolutions.push([number, first]);
    else numbers.set(String(proved.solution), number);
  }
  return book;
}

function prove(board: Board): { solution: Board["clues"]; grade: Grade | null } | undefined {
  const timeout = SECONDS_PER_BOARD;
  try {
    const { status, solution } = solve(board, { timeout });
    if (status !== "unique" || !solution) return undefined;
    return { solution, grade: rate(board, { timeout }).grade };
  } catch (error) {
    // The board is damaged, or too large.
    if (error instanceof GarnsError) return undefined;
    throw error;
  }
}
