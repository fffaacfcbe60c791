// Boards as plain data, and their way into the engine and out of it.

import * as engine from "./engine.js";
import { callEngine, GarnsError, release } from "./error.js";
import type { Answer, BoardRequest, ReadSettings } from "./messages.js";
import type { Board, BoardLike, BoxShape, InputFormat, LayoutLike, Options } from "./model.js";
import { askStandalone, cellName, encode, exchange } from "./wire.js";

/** Choices that override what would be inferred from the content. */
export interface ReadOptions extends Options {
  format?: InputFormat;
  /** The symbols for 1, 2, 3 and so on, as a list or as ranges: `WORD`, `0-F`, `1-9A-G`. */
  alphabet?: string;
  /** The mark of an empty cell. */
  blank?: string;
  /** For formats that do not give it. */
  box?: BoxShape;
  /** Where overlapping grids lie, if the text does not show it. */
  layout?: LayoutLike;
  /** Give a board with no title the rest of its line as one, or else the line of text above it. */
  labelsAsTitles?: boolean;
}

/** How long a search may take, unless the caller says. */
const DEFAULT_SECONDS = 60;

/**
 * The engine's own copy (a draft) of each board that was read from text and has findings. It knows
 * their lines and columns. Other drafts are freed at once, so that a long loop over clean boards
 * runs in constant memory.
 */
const keptDrafts = new WeakMap<object, engine.Draft>();

/** Reads text that holds one board, or completes a partial one. */
export function parse(source: BoardLike, options: ReadOptions = {}): Board {
  if (isObject(source) && keptDrafts.has(source)) return source as Board;
  return toBoardAndRelease(readDraft(source, options), options);
}

/**
 * Reads the boards of a text or a file's bytes, one by one. A board that cannot be read at all
 * throws, unless `onError` takes the error; the boards after it then still follow. `start` passes
 * quickly over that many boards, whether they can be read or not.
 */
export function* read(
  source: string | Uint8Array | ArrayBuffer,
  options: ReadOptions & { onError?: (error: GarnsError) => void; start?: number } = {},
): Generator<Board, void, void> {
  const bytes = bytesOf(source);
  const lang = options.lang ?? "en";
  if (!bytes) throw new GarnsError("expected text, or the bytes of a file");
  const reader = callEngine(() => new engine.Reader(bytes, settings(options), lang));
  try {
    reader.skip(options.start ?? 0);
    for (;;) {
      let board: Board;
      try {
        const draft = callEngine(() => reader.take(lang));
        if (!draft) return;
        board = toBoardAndRelease(draft, options);
      } catch (error) {
        if (!(error instanceof GarnsError && options.onError)) throw error;
        options.onError(error);
        continue;
      }
      yield board;
    }
  } finally {
    release(reader);
  }
}

/** The size and the shape of an empty board. */
export interface ShapeOptions extends Options {
  /** The side of a grid: 9 by default. */
  size?: number;
  box?: BoxShape;
  /** Overlapping grids in place of one. */
  layout?: LayoutLike;
}

/** An empty board: one 9 × 9 grid, unless `size`, `box` or `layout` says otherwise. */
export function emptyBoard(options: ShapeOptions = {}): Board {
  return deepFreeze(emptyShape(options, false));
}

/**
 * An empty board. If it is `forJigsaw`, its side may be a prime.
 * @internal
 */
export function emptyShape({ size, box, layout, lang }: ShapeOptions, forJigsaw: boolean): Board {
  const request = { size, box, layout: layoutText(layout), for_jigsaw: forJigsaw };
  return askStandalone("empty", request, lang);
}

function layoutText(layout: LayoutLike | undefined): string | undefined {
  return isObject(layout) ? layout.corners.map(cellName).join(" ") : layout;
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
  const kept = isObject(source) ? keptDrafts.get(source) : undefined;
  const draft = kept ?? readDraft(source, { lang });
  try {
    return callEngine(() => use(draft));
  } finally {
    if (!kept) release(draft);
  }
}

/**
 * The engine's answer to a request about `source`.
 * @internal
 */
export function ask<Name extends keyof BoardRequest>(
  source: BoardLike,
  name: Name,
  args: Required<BoardRequest>[Name],
  options: Options & { timeout?: number; ignoreProse?: boolean },
): Answer[Name] {
  const { lang = "en", ignoreProse = false } = options;
  const timeout = seconds(options);
  return withDraft(source, { lang }, (draft) =>
    exchange(name, args, (request) => draft.ask(request, lang, timeout, ignoreProse)),
  );
}

/** @internal */
export function seconds({ timeout = DEFAULT_SECONDS }: { timeout?: number }): number {
  if (!(timeout >= 0)) throw new GarnsError("`timeout` must be a number of seconds");
  return timeout;
}

/** The board in `draft`. The draft is then freed, or kept in `keptDrafts`. */
function toBoardAndRelease(draft: engine.Draft, { lang = "en" }: Options): Board {
  const board = deepFreeze(exchange("board", {}, (request) => draft.ask(request, lang, 0, false)));
  if (draft.hasPlacedFindings()) keptDrafts.set(board, draft);
  else release(draft);
  return board;
}

function readDraft(source: BoardLike, options: ReadOptions): engine.Draft {
  const text = bytesOf(source);
  const lang = options.lang ?? "en";
  if (text) return callEngine(() => new engine.Draft(text, true, settings(options), lang));
  if (!isObject(source)) throw new GarnsError(`${String(source)} is not a board`);
  const json = new TextEncoder().encode(encode(source));
  const withoutFormat = settings({ ...options, format: undefined });
  return callEngine(() => new engine.Draft(json, false, withoutFormat, lang));
}

/** @internal */
export function settings(options: ReadOptions): string {
  const { format, alphabet, blank, box, layout, labelsAsTitles } = options;
  const chosen: ReadSettings = {
    format,
    alphabet,
    blank,
    box,
    layout: layoutText(layout),
    labels_as_titles: labelsAsTitles,
  };
  return encode(chosen);
}

/** @internal */
export function bytesOf(source: unknown): Uint8Array | undefined {
  if (typeof source === "string") return new TextEncoder().encode(source);
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  return source instanceof Uint8Array ? source : undefined;
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

/** @internal */
export function deepFreeze<T>(value: T): T {
  if (isObject(value)) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}
