// Links of the form `#puzzle=<percent-encoded text in any format>`.

import { type Board, convert } from "garns";
import { isBlank } from "./cells";
import { words } from "./state";

const MARK = "#puzzle=";

/** The text in a link, or null if this is no such link. Throws if its escapes are broken. */
export function textIn(link: string): string | null {
  const [address = "", ...rest] = link.trim().split(MARK);
  if (rest.length === 0 || !/^(\w+:\S*)?$/.test(address)) return null;
  try {
    return decodeURIComponent(rest.join(MARK));
  } catch {
    throw new Error(words().brokenLink);
  }
}

export function linkTo(board: Board): string {
  // Chat programs take punctuation at the end of a link for part of the sentence, and cut it off.
  const encoded = encodeURIComponent(shortest(board)).replace(/[!'()*]|[-._~]$/g, percentEncoded);
  return location.href.split("#")[0] + MARK + encoded;
}

function percentEncoded(character: string): string {
  return `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
}

/** The shortest text that loses nothing. */
function shortest(board: Board): string {
  if (board.damage) return JSON.stringify(board);
  if (board.markings) return convert(board, "json").trim();
  const hasWords = board.title !== null || board.rules !== null || board.unchecked.length > 0;
  try {
    if (!hasWords && isBlank(board.entries) && !board.marks) return convert(board, "line").trim();
  } catch {
    // One line cannot hold its cages, regions or diagonals.
  }
  return convert(board, "sized");
}
