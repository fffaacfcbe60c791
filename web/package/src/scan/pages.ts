// Goes through the pages of a file, and starts the scanner afresh if it aborts.

import { parseAnswer } from "../answer.js";
import { deepFreeze } from "../boards.js";
import { callEngine, GarnsError, release } from "../error.js";
import type { Scan } from "../messages.js";
import type { Lang } from "../model.js";
import * as scanner from "../scanner.js";
import type { ScanOptions } from "./options.js";

/** Counts the scanner's fresh starts. Each one drops every object that the scanner held. */
let restarts = 0;

/** The boards of a page, in words of `lang`. */
export function scansOf(page: scanner.Page, lang: Lang, closeUps = false): Scan[] {
  const scans = parseAnswer<"scans">(page.scans(closeUps, lang));
  for (const { board } of scans) deepFreeze(board);
  return scans;
}

/** Yields what `collect` makes of each page, which is one item for each of its boards. */
export function* scanPages<T>(
  bytes: Uint8Array,
  { lang = "en", onError, onPage }: ScanOptions,
  collect: (page: scanner.Page) => T[],
): Generator<T, void, void> {
  const file = new PictureFile(bytes, lang);
  let hasResult = false;

  function attempt<R>(index: number | undefined, call: () => R): R | undefined {
    try {
      return callScanner(index, lang, call);
    } catch (error) {
      if (!(error instanceof GarnsError && onError) || error.kind === "argument") throw error;
      hasResult = true;
      onError(error);
      return undefined;
    }
  }

  try {
    const pageCount = attempt(undefined, () => file.picture().pageCount()) ?? 0;
    for (let index = 0; index < pageCount; index += 1) {
      onPage?.(index + 1, pageCount);
      const items = attempt(index, () => file.collectPage(index, collect)) ?? [];
      hasResult ||= items.length > 0;
      yield* items;
    }
    if (!hasResult) attempt(undefined, () => scanner.throwNoGrid(lang));
  } finally {
    file.close();
  }
}

/** A file that is opened again after a fresh start, even one that another file caused. */
class PictureFile {
  readonly #bytes: Uint8Array;
  readonly #lang: Lang;
  #opened?: { picture: scanner.Picture; restarts: number };

  constructor(bytes: Uint8Array, lang: Lang) {
    this.#bytes = bytes;
    this.#lang = lang;
  }

  picture(): scanner.Picture {
    if (this.#opened?.restarts !== restarts) {
      this.#opened = { picture: new scanner.Picture(this.#bytes, this.#lang), restarts };
    }
    return this.#opened.picture;
  }

  collectPage<T>(index: number, collect: (page: scanner.Page) => T[]): T[] {
    const page = this.picture().scanPage(index, this.#lang);
    const items = collect(page);
    release(page);
    return items;
  }

  close(): void {
    if (this.#opened?.restarts === restarts) release(this.#opened.picture);
  }
}

/** WebAssembly cannot unwind a panic, so the module's memory is not to be trusted after one. */
function callScanner<T>(index: number | undefined, lang: Lang, call: () => T): T {
  try {
    return callEngine(call);
  } catch (error) {
    if (!isAbort(error)) throw error;
    scanner.__wbg_reset_state();
    restarts += 1;
    return callEngine(() => scanner.throwAborted(index, lang)) as never;
  }
}

/** A full stack is a `RangeError`, or in Firefox an `InternalError`. */
function isAbort(error: unknown): boolean {
  const names = ["RuntimeError", "RangeError", "InternalError"];
  return error instanceof Error && names.includes(error.name);
}
