// Lays out the puzzles of a book, in the worker.

import { type Board, type BookOptions, book, read } from "garns";

export interface PreparedBook {
  /** Each page as SVG. */
  pages: string[];
  /** What there is to say about boards, each by its position in the file, from 1. */
  remarks: { position: number; message: string; isLeftOut: boolean }[];
  /** Whether the file has more boards than a browser can lay out. */
  isCut: boolean;
}

export const MOST_PUZZLES = 1000;
const SECONDS_PER_BOARD = 5;

/** `edits` replace boards of `file` by their position, and null removes one. With no file, they are all the boards. */
export type BookArguments = [
  file: Uint8Array | null,
  edits: [index: number, board: Board | null][],
  options: BookOptions,
];

export function prepareBook(
  ...[file, edits, options, onBoard]: [...BookArguments, (count: number) => void]
): PreparedBook {
  const prepared: PreparedBook = { pages: [], remarks: [], isCut: false };
  const edited = new Map(edits);
  let position = 0;
  let given = 0;

  function* boards(): Generator<Board> {
    const onError = ({ message }: Error): unknown =>
      prepared.remarks.push({ position: ++position, message, isLeftOut: true });
    for (const original of file
      ? read(file, { onError, labelsAsTitles: true, lang: options.lang })
      : edited.values()) {
      const board = file && edited.has(position) ? edited.get(position) : original;
      onBoard(position++);
      prepared.isCut = given === MOST_PUZZLES;
      if (prepared.isCut) return;
      if (!board) continue;
      given += 1;
      yield board;
    }
  }

  prepared.pages = book(boards(), {
    ...options,
    timeout: SECONDS_PER_BOARD,
    onWarning: (message, _, isLeftOut) => prepared.remarks.push({ position, message, isLeftOut }),
  });
  return prepared;
}
