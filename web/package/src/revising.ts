import { bytesOf, parse, type ReadOptions, settings } from "./boards.js";
import * as engine from "./engine.js";
import { GarnsError } from "./error.js";
import type { ReviseRequest } from "./messages.js";
import type { BoardLike } from "./model.js";
import type { Revision } from "./results.js";
import { encode, exchange } from "./wire.js";

/**
 * The text of a file with some of its boards changed, and all the rest as it was. Each of `boards`
 * comes with the position, from 0, of the board that it replaces. One that cannot be read counts too.
 * Clues and rules are written. Entries are written only if both the old and the new board have some.
 */
export function revise(
  source: string | Uint8Array | ArrayBuffer,
  boards: Iterable<readonly [position: number, board: BoardLike]>,
  options: ReadOptions = {},
): Revision {
  const bytes = bytesOf(source);
  const lang = options.lang ?? "en";
  if (!bytes) throw new GarnsError("expected text, or the bytes of a file");
  const request: ReviseRequest = {
    boards: [...boards].map(([position, board]) => ({
      position,
      board: encode(parse(board, { lang })),
    })),
  };
  return exchange("revise", request, (sent) => engine.revise(bytes, settings(options), sent, lang));
}
