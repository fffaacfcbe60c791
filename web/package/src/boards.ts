// Boards as plain data, and their way into the engine and out of it.

import * as engine from "./engine.js";
import { attempt, GarnsError } from "./error.js";
import type { Board, BoardLike, BoxShape, Cell, InputFormat, Options } from "./model.js";
import { decode, encode } from "./wire.js";

/** Choices that override what would be inferred from the content. */
export interface ReadOptions extends Options {
  format?: InputFormat;
  /** The symbols for 1, 2, 3 and so on, as a list or as ranges: `WORD`, `0-F`, `1-9A-G`. */
  alphabet?: string;
  /** The mark of an empty cell. */
  blank?: string;
  /** For formats that do not give it. */
  box?: BoxShape;
}

interface Held {
  draft: engine.Draft;
  /** Whether its places are in a text of the caller's. */
  placed: boolean;
}

/**
 * The drafts of boards that were read with findings, for their damage and their places. Others
 * are freed at once, so that a long loop over clean boards runs in flat memory.
 */
const origins = new WeakMap<object, Held>();

/** Reads text that holds one board, or completes a partial one. */
export function parse(source: BoardLike, options: ReadOptions = {}): Board {
  if (isObject(source) && origins.has(source)) return source as Board;
  return adopt(open(source, options), options);
}

/**
 * Reads the boards of a text or a file's bytes, one by one. A board that cannot be read at all
 * throws, unless `onError` takes the error; the boards after it then still follow.
 */
export function* read(
  source: string | Uint8Array,
  options: ReadOptions & { onError?: (error: GarnsError) => void } = {},
): Generator<Board, void, void> {
  const reader = readerOf(source, options);
  try {
    for (;;) {
      let board: Board;
      try {
        const draft = attempt(() => reader.take(options.lang ?? "en"));
        if (!draft) return;
        board = adopt({ draft, placed: true }, options);
      } catch (error) {
        if (!(error instanceof GarnsError && options.onError)) throw error;
        options.onError(error);
        continue;
      }
      yield board;
    }
  } finally {
    reader.free();
  }
}

/** An empty board: 9 × 9, unless `size` or `box` says otherwise. */
export function emptyBoard(options: Options & { size?: number; box?: BoxShape } = {}): Board {
  const { size, box, lang = "en" } = options;
  return toBoard(decode(attempt(() => engine.ask(encode({ empty: { size, box } }), lang))));
}

/**
 * Lends the engine's draft of `source` to `use`.
 * @internal
 */
export function withDraft<T>(source: BoardLike, options: Options, use: (held: Held) => T): T {
  const origin = isObject(source) ? origins.get(source) : undefined;
  const held = origin ?? open(source, { lang: options.lang });
  try {
    return attempt(() => use(held));
  } finally {
    if (!origin) held.draft.free();
  }
}

/**
 * The engine's answer to a request about `source`.
 * @internal
 */
export function ask<T>(
  source: BoardLike,
  request: object,
  { lang = "en", timeout = 60 }: Options & { timeout?: number },
): T {
  if (!(timeout >= 0)) throw new GarnsError("`timeout` must be a number of seconds");
  return withDraft(source, { lang }, ({ draft, placed }) =>
    decode<T>(draft.ask(encode(request), lang, timeout), placed),
  );
}

/**
 * Garns's JSON, which leaves out what a board has none of and gives cells by name.
 * @internal
 */
export type Written = Partial<Omit<Board, "cages">> &
  Pick<Board, "size" | "clues"> & { cages: { sum: number | null; cells: string[] }[] };

/** @internal */
export function toBoard(written: Written, damaged = false): Board {
  const cell = (name: string): Cell => {
    const [row, col] = name.slice(1).split("c");
    return { row: Number(row), col: Number(col) };
  };
  return frozen({
    size: written.size,
    box: written.box ?? null,
    regions: written.regions ?? null,
    diagonals: written.diagonals ?? [],
    clues: written.clues,
    entries: written.entries ?? written.clues.map((row) => row.map(() => 0)),
    cages: written.cages.map(({ sum, cells }) => ({ sum, cells: cells.map(cell) })),
    title: written.title ?? null,
    rules: written.rules ?? null,
    unchecked: written.unchecked ?? [],
    damaged,
  });
}

function adopt(held: Held, { lang = "en" }: Options): Board {
  const { draft } = held;
  const board = toBoard(JSON.parse(attempt(() => draft.describe(lang))), draft.damaged());
  if (draft.valid()) draft.free();
  else origins.set(board, held);
  return board;
}

function open(source: BoardLike, options: ReadOptions): Held {
  const placed = typeof source === "string" || source instanceof Uint8Array;
  if (!placed && !isObject(source)) throw new GarnsError(`${String(source)} is not a board`);
  if (!placed && "damaged" in source && source.damaged) {
    throw new GarnsError(
      "a copy of a damaged board has lost its damage; set `damaged: false` to take it as it is",
    );
  }
  const reader = placed
    ? readerOf(source, options)
    : readerOf(encode(source), { ...options, format: "json" });
  return { draft: attempt(() => reader.single(options.lang ?? "en")), placed };
}

function readerOf(source: string | Uint8Array, options: ReadOptions): engine.Reader {
  const { format, alphabet, blank, box, lang = "en" } = options;
  const bytes = typeof source === "string" ? new TextEncoder().encode(source) : source;
  if (!(bytes instanceof Uint8Array)) throw new GarnsError("expected a string or a Uint8Array");
  return attempt(() => new engine.Reader(bytes, encode({ format, alphabet, blank, box }), lang));
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function frozen<T>(value: T): T {
  if (isObject(value)) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}
