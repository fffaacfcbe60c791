import { ask, deepFreeze } from "./boards.js";
import type { Board, BoardLike, CellLike, Options, OutputFormat } from "./model.js";
import type { CellCheck, Report, Rule } from "./results.js";
import type { SolveOptions } from "./solving.js";
import { cellName } from "./wire.js";

/**
 * Every cell that breaks a rule, and why. With `unique`, the clues must also have exactly one
 * solution, and an entry that differs from it is a finding.
 */
export function check(board: BoardLike, options: SolveOptions & { unique?: boolean } = {}): Report {
  return ask(board, "check", { unique: options.unique ?? false }, options);
}

/** Whether one cell meets the rules, or only those in `rules`. The range is always checked. */
export function checkCell(
  board: BoardLike,
  cell: CellLike,
  options: Options & { rules?: readonly Rule[] } = {},
): CellCheck {
  return ask(board, "check_cell", { cell: cellName(cell), rules: options.rules }, options);
}

export interface ConvertOptions extends Options {
  /** Drop the rules that the format cannot hold, instead of throwing. */
  lossy?: boolean;
  /** Mark the faulty cells, in an SVG. */
  markFindings?: boolean;
  /** What to write for 1, 2, 3 and so on in `line`, `grid`, `csv` and `svg`, such as `A-P`. */
  symbols?: string;
  /** The seconds in which to find the solution for a `link`. By default, 60. */
  timeout?: number;
  /** Hears that the format drops something that is no checked rule, such as a stated solution, or that a link lacks its solution. */
  onWarning?: (message: string) => void;
}

/** The board as text in another format. `line`, `grid` and `csv` hold the clues alone. */
export function convert(board: BoardLike, to: OutputFormat, options: ConvertOptions = {}): string {
  const { lossy = false, markFindings = false, symbols } = options;
  const request = { to, lossy, mark_findings: markFindings, symbols };
  const { text, warning } = ask(board, "convert", request, options);
  if (warning !== null) options.onWarning?.(warning);
  return text;
}

/**
 * The form that a puzzle shares with its twins, which differ only by relabelling, transposing, and the
 * order of their bands, stacks and lines. Entries and pencil marks are left out. A board with written
 * rules, cell colours or fog stays as it is, unless `ignoreProse` drops them.
 */
export function canonical(
  board: BoardLike,
  options: Options & { ignoreProse?: boolean } = {},
): Board {
  const request = { ignore_prose: options.ignoreProse ?? false };
  return deepFreeze(ask(board, "canonical", request, options));
}
