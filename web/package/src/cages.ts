import { ask } from "./boards.js";
import type { BoardLike, CellLike, Options } from "./model.js";
import type { CageFit, Combinations } from "./results.js";
import { askStandalone, cellName } from "./wire.js";

export interface Restrictions extends Options {
  /** Digits that may not appear. */
  exclude?: Iterable<number>;
  /** Digits that must appear. */
  require?: Iterable<number>;
}

export interface CageOptions extends Restrictions {
  /** The largest digit: 9 by default, and 128 at most. */
  max?: number;
}

/** The sets of `size` distinct digits that total `sum`. More than a million are refused. */
export function combinations(sum: number, size: number, options: CageOptions = {}): number[][] {
  return explainCombinations(sum, size, options).combinations;
}

/** The combinations, with the digits that all of them have and none has, or why there are none. */
export function explainCombinations(
  sum: number,
  size: number,
  options: CageOptions = {},
): Combinations {
  const request = { sum, size, max: options.max ?? 9, ...digits(options) };
  return askStandalone("combinations", request, options.lang);
}

/** What can still be placed in each cage that holds `cell`. Throws if there is none. */
export function cageFits(board: BoardLike, cell: CellLike, options: Restrictions = {}): CageFit[] {
  return ask(board, "cage_fits", { cell: cellName(cell), ...digits(options) }, options);
}

function digits({ exclude = [], require = [] }: Restrictions): {
  exclude: number[];
  require: number[];
} {
  return { exclude: [...exclude], require: [...require] };
}
