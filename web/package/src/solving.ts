import { ask, deepFreeze, emptyShape, type ShapeOptions } from "./boards.js";
import { GarnsError } from "./error.js";
import type { Board, BoardLike, Options, Symmetry } from "./model.js";
import type { Audit, Grade, Outcome, Repair } from "./results.js";

export interface SolveOptions extends Options {
  /** Seconds before a search gives up: 60 by default. It blocks its thread until then. */
  timeout?: number;
  /**
   * Go by the checked rules alone. Otherwise a puzzle with written rules, cell colours or fog is
   * either `unique` or `unknown`, and is never given a `clear` repair.
   */
  ignoreProse?: boolean;
}

/** Whether the clues have no solution, one, or several. */
export function solve(board: BoardLike, options: SolveOptions = {}): Outcome {
  return ask(board, "solve", {}, options);
}

/** The number of solutions, or `limit` (2 by default) if there are that many. Null if unknown. */
export function countSolutions(
  board: BoardLike,
  options: SolveOptions & { limit?: number } = {},
): number | null {
  return ask(board, "count_solutions", { limit: options.limit ?? 2 }, options);
}

/** Why a puzzle is unsound and what would mend it, or what a sound one could lose. */
export function audit(board: BoardLike, options: SolveOptions = {}): Audit {
  return ask(board, "audit", {}, options);
}

/** The audit as one HTML page, with its clues and rules marked on a drawing. */
export function auditReport(board: BoardLike, options: SolveOptions = {}): string {
  return ask(board, "audit_report", {}, options);
}

/**
 * Suggests, `top` at most (3 by default), what a misread board should have been. A puzzle that has
 * one solution is never given a `clear` repair, unless `restoreSymmetry` says that one which is one
 * clue off a symmetric pattern was printed symmetric. `likelihoods`, such as those of a `Scan`,
 * give for each cell in reading order the chance of each clue from 0 (none) up.
 */
export function repair(
  board: BoardLike,
  options: SolveOptions & {
    top?: number;
    restoreSymmetry?: boolean;
    likelihoods?: readonly (readonly number[])[];
  } = {},
): Repair {
  const { top = 3, restoreSymmetry = false, likelihoods } = options;
  const found = ask(
    board,
    "repair",
    { top, restore_symmetry: restoreSymmetry, likelihoods },
    options,
  );
  for (const suggestion of found.suggestions) deepFreeze(suggestion.board);
  return found;
}

export interface GenerateOptions extends Omit<SolveOptions, "ignoreProse">, ShapeOptions {
  /** Take the shape and the rules from this board. */
  like?: BoardLike;
  symmetry?: Symmetry;
  /** Exactly this many clues. By default, the puzzle is minimal. */
  clues?: number;
  killer?: boolean;
  /** Fresh jigsaw regions in place of boxes. */
  jigsaw?: boolean;
  /** No repeats on either diagonal: a Sudoku X. */
  diagonal?: boolean;
  /** The grade. The puzzle may then have more clues than it needs. */
  difficulty?: Grade;
  /** The name of the hardest technique that the solve needs, such as `x-wing`. */
  technique?: string;
  /** Gives the position just before the step of that technique, with entries and pencil marks. */
  atStep?: boolean;
  /** One seed gives the same puzzle anywhere. By default, a random one. */
  seed?: number;
}

/** Makes a puzzle that has exactly one solution, on grids of up to 16 × 16. */
export function generate(options: GenerateOptions = {}): Board {
  const {
    like,
    symmetry,
    clues,
    killer = false,
    jigsaw = false,
    diagonal = false,
    difficulty,
    technique,
    atStep = false,
  } = options;
  if (like !== undefined && (options.size ?? options.box ?? options.layout) !== undefined) {
    throw new GarnsError("`like` cannot go with `size`, `box` or `layout`");
  }
  const seed = options.seed ?? Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
  const shape = like ?? emptyShape(options, jigsaw);
  return deepFreeze(
    ask(
      shape,
      "generate",
      { symmetry, clues, killer, jigsaw, diagonal, difficulty, technique, at_step: atStep, seed },
      options,
    ),
  );
}
