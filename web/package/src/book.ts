// Books of puzzles, as pages of SVG.

import { seconds, withDraft } from "./boards.js";
import * as engine from "./engine.js";
import { callEngine, GarnsError, release } from "./error.js";
import type { BookSettings } from "./messages.js";
import type { BoardLike, Paper } from "./model.js";
import type { SolveOptions } from "./solving.js";
import { encode } from "./wire.js";

export interface BookOptions extends SolveOptions {
  /** The heading of each page. */
  title?: string;
  titlePage?: boolean;
  /** By default, A4. */
  paper?: Paper;
  /** The extra margin at the spine, in millimetres. By default, 5. */
  binding?: number;
  /** By default, each puzzle gets the room that it needs. */
  perPage?: 1 | 2 | 4 | 6;
  /** Print the solutions at the back. */
  answers?: boolean;
  /** What to print for 1, 2, 3 and so on, such as `A-P`. */
  symbols?: string;
  /** Hears of each puzzle that is left out, or that lacks something in print. `number` counts those given, from 1. */
  onWarning?: (message: string, number: number, isLeftOut: boolean) => void;
}

/**
 * Lays puzzles out with their kinds, rules and grades, and gives each page as SVG whose units are points. An
 * object gives sections, each of which starts a page under its key. A puzzle that is not sound is left out.
 */
export function book(
  puzzles: Iterable<BoardLike> | Record<string, Iterable<BoardLike>>,
  options: BookOptions = {},
): string[] {
  const { lang = "en", ignoreProse = false, onWarning } = options;
  const timeout = seconds(options);
  if (typeof puzzles === "string")
    throw new GarnsError("`book` takes many puzzles; for a file, pass read(text)");
  const sections = Symbol.iterator in puzzles ? { "": puzzles } : puzzles;
  const pages = callEngine(() => new engine.Book(encode(settingsOf(options)), lang));
  let number = 0;
  try {
    for (const [name, section] of Object.entries(sections)) {
      const warning = pages.startSection(name, lang);
      if (warning) onWarning?.(warning, number + 1, false);
      for (const puzzle of section) {
        number += 1;
        try {
          const add = (draft: engine.Draft): string[] =>
            pages.add(draft, lang, timeout, ignoreProse);
          const warnings = withDraft(puzzle, { lang }, (draft) => callEngine(() => add(draft)));
          for (const message of warnings) onWarning?.(message, number, false);
        } catch (error) {
          if (!(error instanceof GarnsError)) throw error;
          onWarning?.(error.message, number, true);
        }
      }
    }
    return pages.pages();
  } finally {
    release(pages);
  }
}

function settingsOf(options: BookOptions): BookSettings {
  const { title = "", titlePage = false, paper = "a4", answers = false } = options;
  const { binding, perPage, symbols } = options;
  return { title, title_page: titlePage, paper, binding, per_page: perPage, answers, symbols };
}
