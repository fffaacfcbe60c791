// Solving as a person does: hints, explanations and ratings, on boards of up to 25 × 25.

import { ask, deepFreeze } from "./boards.js";
import type { HintLevel, Lang } from "./messages.js";
import type { Board, BoardLike } from "./model.js";
import type { Explanation, Rating, Technique } from "./results.js";
import type { SolveOptions } from "./solving.js";
import { askStandalone } from "./wire.js";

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

/** Every step to the solution. `fromEntries` starts at the player's position, not the clues. */
export function explain(
  board: BoardLike,
  options: ExplainOptions & { fromEntries?: boolean } = {},
): Explanation {
  const { fromEntries = false, uniqueness = true, pictures = false } = options;
  return ask(board, "explain", { from_entries: fromEntries, uniqueness, pictures }, options);
}

/** The steps of `explain` as one HTML page, with a picture for each. */
export function walkthrough(
  board: BoardLike,
  options: StepOptions & { fromEntries?: boolean } = {},
): string {
  const { fromEntries = false, uniqueness = true } = options;
  return ask(board, "walkthrough", { from_entries: fromEntries, uniqueness }, options);
}

/** Every technique that a solve may use. */
export function techniques(options: { lang?: Lang } = {}): Technique[] {
  return askStandalone("techniques", {}, options.lang);
}

/**
 * The position just before the step of `technique`, with entries and pencil marks. It is null unless
 * the puzzle's solve needs that technique, and nothing harder.
 */
export function practice(
  board: BoardLike,
  technique: string,
  options: SolveOptions = {},
): Board | null {
  return deepFreeze(ask(board, "practice", { technique }, options));
}

/** How hard the puzzle is. */
export function rate(board: BoardLike, options: StepOptions = {}): Rating {
  return ask(board, "rate", { uniqueness: options.uniqueness ?? true }, options);
}
