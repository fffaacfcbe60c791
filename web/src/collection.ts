import { type Board, type Lang, read } from "garns";
import { reasonOf } from "./dom";
import { type Puzzle, puzzleOf } from "./puzzle";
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
  readonly #lang: Lang;
  readonly #boards: Iterator<Board, void>;
  readonly #items: (Puzzle | string)[] = [];
  #isRead = false;

  constructor(bytes: Uint8Array, lang: Lang) {
    this.bytes = bytes;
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

  keep(puzzle: Puzzle): void {
    if (puzzle.from?.collection === this) this.#items[puzzle.from.index] = puzzle;
  }

  #readTo(length: number): void {
    while (!this.#isRead && this.#items.length < length) {
      const { done, value: board } = this.#boards.next();
      if (done) this.#isRead = true;
      else if (board.size < SIDES.least || board.size > SIDES.most) {
        this.#items.push(WORDS[this.#lang].wrongSide(board.size, SIDES.least, SIDES.most));
      } else this.#items.push(puzzleOf(board, { collection: this, index: this.#items.length }));
    }
  }
}
