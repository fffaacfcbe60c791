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

/**
 * The drafts of boards that were read with findings, for the places of those findings. Others are
 * freed at once, so that a long loop over clean boards runs in flat memory.
 */
const origins = new WeakMap<object, engine.Draft>();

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
  source: string | Uint8Array | ArrayBuffer,
  options: ReadOptions & { onError?: (error: GarnsError) => void } = {},
): Generator<Board, void, void> {
  const [bytes, lang] = [bytesOf(source), options.lang ?? "en"];
  if (!bytes) throw new GarnsError("expected text, or the bytes of a file");
  const reader = attempt(() => new engine.Reader(bytes, settings(options), lang));
  try {
    for (;;) {
      let board: Board;
      try {
        const draft = attempt(() => reader.take(lang));
        if (!draft) return;
        board = adopt(draft, options);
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
export function withDraft<T>(
  source: BoardLike,
  { lang }: Options,
  use: (draft: engine.Draft) => T,
): T {
  const origin = isObject(source) ? origins.get(source) : undefined;
  const draft = origin ?? open(source, { lang });
  try {
    return attempt(() => use(draft));
  } finally {
    if (!origin) draft.free();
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
  return withDraft(source, { lang }, (draft) =>
    decode<T>(draft.ask(encode(request), lang, timeout), draft.placed),
  );
}

/**
 * Garns's JSON, which leaves out what a board has none of and gives cells by name.
 * @internal
 */
export type Written = Partial<Omit<Board, "cages">> &
  Pick<Board, "size" | "clues"> & { cages: { sum: number | null; cells: string[] }[] };

/** @internal */
export function toBoard(written: Written): Board {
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
    ...(written.markings && { markings: written.markings }),
    ...(written.solution && { solution: written.solution }),
    unchecked: written.unchecked ?? [],
    damage: written.damage ?? null,
  });
}

function adopt(draft: engine.Draft, { lang = "en" }: Options): Board {
  const board = toBoard(JSON.parse(attempt(() => draft.describe(lang))));
  if (draft.placed && !draft.valid()) origins.set(board, draft);
  else draft.free();
  return board;
}

function open(source: BoardLike, options: ReadOptions): engine.Draft {
  const [text, lang] = [bytesOf(source), options.lang ?? "en"];
  if (text) return attempt(() => new engine.Draft(text, true, settings(options), lang));
  if (!isObject(source)) throw new GarnsError(`${String(source)} is not a board`);
  const json = encode(source);
  // In a file, a 0 beside other blanks is a slip. From a program it is always empty.
  const blank = options.blank ?? (/[[,]0[,\]]/.test(json) ? "0" : undefined);
  const asJson = settings({ ...options, format: "json", blank });
  return attempt(() => new engine.Draft(new TextEncoder().encode(json), false, asJson, lang));
}

function settings({ format, alphabet, blank, box }: ReadOptions): string {
  return encode({ format, alphabet, blank, box });
}

function bytesOf(source: unknown): Uint8Array | undefined {
  if (typeof source === "string") return new TextEncoder().encode(source);
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  return source instanceof Uint8Array ? source : undefined;
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function frozen<T>(value: T): T {
  if (isObject(value)) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}
