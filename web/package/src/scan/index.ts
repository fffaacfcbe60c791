import { bytesOf } from "../boards.js";
import { GarnsError } from "../error.js";
import type { Scan } from "../messages.js";
import type { ScanOptions } from "./options.js";
import { scanPages, scansOf } from "./pages.js";

export type { Scan, ScanStatus } from "../messages.js";
export type { ScanOptions };
export { GarnsError };

/**
 * Reads the boards of a picture or a PDF, page by page and in reading order. A page that cannot be
 * read throws, unless `onError` takes the error; the pages after it then still follow. The same
 * holds for a file that is no picture, or has no grid. It blocks its thread while it reads a page.
 */
export function* scan(
  file: Uint8Array | ArrayBuffer,
  options: ScanOptions = {},
): Generator<Scan, void, void> {
  const bytes = typeof file === "string" ? undefined : bytesOf(file);
  if (!bytes) throw new GarnsError("expected the bytes of a picture or a PDF");
  yield* scanPages(bytes, options, (page) => scansOf(page, options.lang ?? "en", options.closeUps));
}
