import { type Board, check, type Lang, read } from "garns";
import { reasonOf, typeset } from "./dom";
import type { Puzzle } from "./puzzle";
import { WORDS } from "./words";

export const SIDES = { least: 4, most: 25 };
/** Boards are read this far ahead of the one on the desk, so that a vast file opens at once. */
const AHEAD = 200;

/** A board that the page cannot show, and why. */
export interface Refusal {
  index: number;
  reason: string;
}

/** The boards of one file or paste. It remembers the edits to each. */
export class Collection {
  readonly bytes: Uint8Array;
  /** The boards that differ from the file's, by their index. */
  readonly edits: Map<number, Board>;
  readonly #lang: Lang;
  readonly #boards: Iterator<Board, void>;
  readonly #items: (Puzzle | string)[] = [];
  #isRead = false;

  constructor(bytes: Uint8Array, lang: Lang, edits = new Map<number, Board>()) {
    this.bytes = bytes;
    this.edits = edits;
    this.#lang = lang;
    this.#boards = read(bytes, { lang, onError: (error) => this.#items.push(reasonOf(error)) });
  }

  /** The boards that are known so far. */
  get length(): number {
    return this.#items.length;
  }

  /** Whether there are no more than those. */
  get isRead(): boolean {
    return this.#isRead;
  }

  /** The first board that can be shown, from `start` on by `step`, and those that were passed. */
  seek(start: number, step: 1 | -1 = 1): { puzzle?: Puzzle; refusals: Refusal[] } {
    const refusals: Refusal[] = [];
    this.#readTo(start + AHEAD);
    for (let index = start; ; index += step) {
      const item = this.#items[index];
      if (typeof item !== "string") return { puzzle: item, refusals };
      refusals.push({ index, reason: item });
    }
  }

  keep(index: number, puzzle: Puzzle): void {
    if (this.#items[index] !== puzzle) this.edits.set(index, puzzle.board);
    this.#items[index] = puzzle;
  }

  #readTo(length: number): void {
    while (!this.#isRead && this.#items.length < length) {
      const { done, value: board } = this.#boards.next();
      if (done) this.#isRead = true;
      else {
        const from = { collection: this, index: this.#items.length };
        this.#items.push(
          this.#objection(board) ?? { board: this.edits.get(from.index) ?? board, from },
        );
      }
    }
  }

  #objection(board: Board): string | undefined {
    if (board.size < SIDES.least || board.size > SIDES.most) {
      return WORDS[this.#lang].wrongSide(board.size, SIDES.least, SIDES.most);
    }
    // A lone digit reads as the header of a board whose every row is missing.
    const written = board.damage?.clues?.flat();
    if (!written || written.some((token) => typeof token === "number")) return undefined;
    return typeset(check(board, { lang: this.#lang }).findings[0]?.message ?? "");
  }
}
