// Pairing a publication's puzzles with their answers, and comparing two publications.

import { bytesOf, deepFreeze, read, seconds, withDraft } from "./boards.js";
import * as engine from "./engine.js";
import { type GarnsError, release } from "./error.js";
import type { Answer, PrintedRequest, PublicationRequest, Scan } from "./messages.js";
import type { BoardLike } from "./model.js";
import type { Archive, Diff } from "./results.js";
import type { ScanOptions } from "./scan/options.js";
import type { SolveOptions } from "./solving.js";
import { cellName, encode, exchange } from "./wire.js";

/** This many bytes tell a picture from a text. */
const HEAD_BYTES = 1024;

/** A text, the bytes of a file, or boards and scans that were read before. */
export type Printed = string | Uint8Array | ArrayBuffer | Iterable<BoardLike | Scan>;

export interface PublicationOptions extends SolveOptions {
  /** The function `scan` of `garns/scan`. Pictures and PDFs need it. */
  scan?: (file: Uint8Array, options: ScanOptions) => Iterable<Scan>;
}

/**
 * Pairs each puzzle with its printed answer, wherever that stands, and finds the errata. `files` has
 * each input under its name. What cannot be read costs no other board, and is listed in `errors`.
 */
export function archive(files: Record<string, Printed>, options: PublicationOptions = {}): Archive {
  const inputs = Object.entries(files).map(([source, file]) => ({ source, file, isSecond: false }));
  const result = gatherAndAsk("archive", inputs, options);
  for (const { board, mended } of result.puzzles) deepFreeze([board, mended]);
  deepFreeze(result.spareAnswers);
  return result;
}

/**
 * Says how the puzzles of two inputs differ. Printed answers are checked against their puzzles, and only
 * those that answer no puzzle are compared.
 */
export function diff(first: Printed, second: Printed, options: PublicationOptions = {}): Diff {
  const inputs = [
    { source: "#1", file: first, isSecond: false },
    { source: "#2", file: second, isSecond: true },
  ];
  return gatherAndAsk("diff", inputs, options);
}

function gatherAndAsk<Name extends keyof PublicationRequest>(
  name: Name,
  inputs: { source: string; file: Printed; isSecond: boolean }[],
  options: PublicationOptions,
): Answer[Name] {
  const { lang = "en", ignoreProse = false } = options;
  const publication = new engine.Publication();
  const errors: [string, string][] = [];
  try {
    for (const { source, file, isSecond } of inputs) {
      const onError = (error: GarnsError) => errors.push([source, error.message]);
      let index = 0;
      for (const item of itemsOf(file, options, { lang, onError, closeUps: name === "archive" })) {
        index += 1;
        let scan: PrintedRequest["scan"];
        if (isScan(item)) {
          const { page, reason, likelihoods, closeUp } = item;
          const is_readable = item.status !== "unreadable";
          const doubtful = item.doubtful.map(cellName);
          scan = { page, is_readable, doubtful, reason, likelihoods, close_up: closeUp };
        }
        const request: PrintedRequest = { source, index, is_second: isSecond, scan };
        withDraft(isScan(item) ? item.board : item, { lang }, (draft) =>
          publication.add(draft, encode(request), lang),
        );
      }
    }
    return exchange(name, { errors }, (request) =>
      publication.ask(request, lang, seconds(options), ignoreProse),
    );
  } finally {
    release(publication);
  }
}

function itemsOf(
  file: Printed,
  { scan }: PublicationOptions,
  options: ScanOptions,
): Iterable<BoardLike | Scan> {
  const bytes = bytesOf(file);
  if (!bytes) return file as Iterable<BoardLike | Scan>;
  if (scan && engine.isPicture(bytes.subarray(0, HEAD_BYTES))) return scan(bytes, options);
  return read(bytes, { ...options, labelsAsTitles: true });
}

function isScan(item: BoardLike | Scan): item is Scan {
  return typeof item === "object" && item !== null && "likelihoods" in item;
}
