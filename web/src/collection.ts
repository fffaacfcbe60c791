import { type Board, check, type Lang, read } from "garns";
import { errorMessage, typeset } from "./dom";
import type { Refusal } from "./refusal";
import { WORDS } from "./words";

export const SIDES = { least: 4, most: 25 };
/** Boards are read this far ahead of the one on the page, so that a vast file opens at once. */
const READ_AHEAD = 200;

/** The result of looking for a board that the page can show. */
export interface Search {
  found?: { board: Board; index: number };
  /** The boards that were passed over on the way. */
  refusals: Refusal[];
}

/** The boards of one file or paste. It remembers the edits to each. */
export class Collection {
  readonly bytes: Uint8Array;
  /** The boards that differ from the file's, by their index. */
  readonly edits: Map<number, Board>;
  readonly #lang: Lang;
  readonly #boards: Iterator<Board, void>;
  /** Each board that has been read, or the reason why it cannot be shown. */
  readonly #items: (Board | string)[] = [];
  #isRead = false;

  constructor(bytes: Uint8Array, lang: Lang, edits = new Map<number, Board>()) {
    this.bytes = bytes;
    this.edits = edits;
    this.#lang = lang;
    this.#boards = read(bytes, { lang, onError: (error) => this.#items.push(errorMessage(error)) });
  }

  /** The boards that are known so far. */
  get length(): number {
    return this.#items.length;
  }

  /** Whether there are no more than those. */
  get isRead(): boolean {
    return this.#isRead;
  }

  /** The first board that can be shown, from `start` on by `step`. */
  seek(start: number, step: 1 | -1 = 1): Search {
    const refusals: Refusal[] = [];
    this.#readTo(start + READ_AHEAD);
    for (let index = start; ; index += step) {
      const item = this.#items[index];
      if (item === undefined) return { refusals };
      if (typeof item !== "string") return { found: { board: item, index }, refusals };
      refusals.push({ index, reason: item });
    }
  }

  /** Remembers `board` as the present state of the one at `index`. */
  keep(index: number, board: Board): void {
    if (this.#items[index] !== board) this.edits.set(index, board);
    this.#items[index] = board;
  }

  #readTo(length: number): void {
    while (!this.#isRead && this.#items.length < length) {
      const { done, value: board } = this.#boards.next();
      if (done) {
        this.#isRead = true;
      } else {
        const edited = this.edits.get(this.#items.length);
        this.#items.push(this.#reasonToRefuse(board) ?? edited ?? board);
      }
    }
  }

  #reasonToRefuse(board: Board): string | undefined {
    if (board.size < SIDES.least || board.size > SIDES.most) {
      return WORDS[this.#lang].wrongSide(board.size, SIDES.least, SIDES.most);
    }
    // A lone digit reads as the header of a board whose every row is missing.
    const written = board.damage?.clues?.flat();
    if (!written || written.some((token) => typeof token === "number")) return undefined;
    return typeset(check(board, { lang: this.#lang }).findings[0]?.message ?? "");
  }
}
