// The boards of one file or paste. Only those near the board that is shown are parsed and kept, so
// that a huge file opens at once.

import { type Board, check, type Lang, read } from "garns";
import { errorMessage, typeset } from "./dom";
import { WORDS } from "./words";

export const SIDES = { least: 4, most: 25 };
/** This many boards are read on each side of the one that is wanted. */
const NEARBY = 100;

export interface PlacedBoard {
  board: Board;
  /** Its position in the file, from 0. */
  index: number;
}

/** The result of looking for a board that the page can show. */
export interface Search {
  found?: PlacedBoard;
  /** The boards that were passed over on the way, and why. */
  refusals: { index: number; reason: string }[];
}

/** Consecutive boards of the file that have been parsed, with any error messages in `lang`. */
interface Stretch {
  lang: Lang;
  start: number;
  /** Each board, or the reason why it cannot be shown. */
  items: (Board | string)[];
  rest: Generator<Board, void, void>;
}

export class Collection {
  readonly bytes: Uint8Array;
  /** The number of boards that are known so far. */
  length = 0;
  /** Whether `length` is the total, because the end of the file has been reached. */
  isCounted = false;
  #stretch?: Stretch;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  /** The first board that can be shown, from `start` on by `step`. */
  seek(start: number, step: 1 | -1, lang: Lang): Search {
    const refusals: Search["refusals"] = [];
    for (let index = start; index >= 0; index += step) {
      const item = this.#item(index, lang);
      if (item === undefined) break;
      if (typeof item !== "string") return { found: { board: item, index }, refusals };
      refusals.push({ index, reason: item });
    }
    return { refusals };
  }

  /** Notes that the file has `length` boards, or at least that many. */
  noteLength(length: number, isAll: boolean): void {
    this.length = Math.max(this.length, length);
    this.isCounted ||= isAll;
  }

  /** Frees the engine's copy of the file. The next search makes another. */
  close(): void {
    this.#stretch?.rest.return();
    this.#stretch = undefined;
  }

  #item(index: number, lang: Lang): Board | string | undefined {
    const { start, items, rest } = this.#stretchAround(index, lang);
    let isAtEnd = false;
    while (!isAtEnd && start + items.length <= index + NEARBY) {
      const next = rest.next();
      if (next.done) isAtEnd = true;
      else items.push(reasonToRefuse(next.value, lang) ?? next.value);
    }
    if (items.length > 0) this.noteLength(start + items.length, isAtEnd);
    return items[index - start];
  }

  #stretchAround(index: number, lang: Lang): Stretch {
    const old = this.#stretch;
    if (old?.lang === lang && index >= old.start && index <= old.start + old.items.length) {
      return old;
    }
    this.close();
    const start = Math.max(index - NEARBY, 0);
    const items: Stretch["items"] = [];
    const rest = read(this.bytes, {
      lang,
      start,
      labelsAsTitles: true,
      onError: (error) => items.push(errorMessage(error)),
    });
    this.#stretch = { lang, start, items, rest };
    return this.#stretch;
  }
}

function reasonToRefuse(board: Board, lang: Lang): string | undefined {
  if (board.size < SIDES.least || board.size > SIDES.most) {
    return WORDS[lang].wrongSide(board.size, SIDES.least, SIDES.most);
  }
  // A lone digit is parsed as the size of a board whose rows are all missing. A damaged board
  // without any number in it is therefore refused, with its first finding as the reason.
  const written = board.damage?.clues?.flat();
  if (!written || written.some((token) => typeof token === "number")) return undefined;
  return typeset(check(board, { lang }).findings[0]?.message ?? "");
}
