// Solving as a person does: hints, explanations and ratings, on boards of up to 25 × 25.

import { ask } from "./boards.js";
import type { HintLevel } from "./messages.js";
import type { BoardLike } from "./model.js";
import type { Explanation, Rating } from "./results.js";
import type { SolveOptions } from "./solving.js";

export interface StepOptions extends SolveOptions {
  /** Whether a step may assume that the puzzle has one solution. It may by default. */
  uniqueness?: boolean;
}

export interface ExplainOptions extends StepOptions {
  /** Gives each step a `picture`. */
  pictures?: boolean;
}

export interface HintOptions extends ExplainOptions {
  /** How much to reveal: `full` by default. */
  level?: HintLevel;
  /** Lists every step that can be taken now, short of forcing chains. */
  all?: boolean;
}

/**
 * The easiest way to the next digit from the board's entries and pencil marks. If an entry or a mark
 * is wrong, it says that instead.
 */
export function hint(board: BoardLike, options: HintOptions = {}): Explanation {
  const { level = "full", all = false, uniqueness = true, pictures = false } = options;
  return ask(board, "hint", { level, all, uniqueness, pictures }, options);
}

/** Every step from the clues to the solution. */
export function explain(board: BoardLike, options: ExplainOptions = {}): Explanation {
  const { uniqueness = true, pictures = false } = options;
  return ask(board, "explain", { uniqueness, pictures }, options);
}

/** The steps of `explain` as one HTML page, with a picture for each. */
export function walkthrough(board: BoardLike, options: StepOptions = {}): string {
  return ask(board, "walkthrough", { uniqueness: options.uniqueness ?? true }, options);
}

/** How hard the puzzle is. */
export function rate(board: BoardLike, options: StepOptions = {}): Rating {
  return ask(board, "rate", { uniqueness: options.uniqueness ?? true }, options);
}
