// Goes through a whole file in the worker, and says which boards need a look.

import { type Board, check, GarnsError, read, solve } from "garns";
import { givesSolution, isPlayedOn, wronglyMarked } from "./boards";

/**
 * `faulty`: it cannot be read, or has a finding. `unsound`: it has no solution, or several.
 * `unproved`: time ran out, or it has or may have rules that Garns does not check.
 */
export type Trouble = "faulty" | "unsound" | "unproved";

export interface SurveyProgress {
  /** The number of boards so far. */
  count: number;
  /** Those among them that were not in an earlier report. */
  troubles: [index: number, trouble: Trouble][];
  isDone: boolean;
}

/** The user's switches, which decide what counts as a trouble. */
export interface Standard {
  ignoreProse: boolean;
  showsMistakes: boolean;
}

const SECONDS_PER_BOARD = 5;
const REPORT_EVERY_MS = 250;

export function survey(
  bytes: Uint8Array,
  standard: Standard,
  report: (progress: SurveyProgress) => void,
): void {
  let count = 0;
  let troubles: SurveyProgress["troubles"] = [];
  let reportedAt = performance.now();

  function note(trouble: Trouble | null): void {
    if (trouble) troubles.push([count, trouble]);
    count += 1;
    if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
    report({ count, troubles, isDone: false });
    troubles = [];
    reportedAt = performance.now();
  }

  for (const board of read(bytes, { onError: () => note("faulty") })) {
    note(judge(board, standard));
  }
  report({ count, troubles, isDone: true });
}

export function judgeEdits(boards: Board[], standard: Standard): (Trouble | null)[] {
  return boards.map((board) => judge(board, standard));
}

/** A player's mistakes count only while they are shown, so that the bar reveals none. */
function judge(board: Board, { ignoreProse, showsMistakes }: Standard): Trouble | null {
  const options = { timeout: SECONDS_PER_BOARD, ignoreProse };
  try {
    const report = check(board, {
      ...options,
      unique: showsMistakes || givesSolution(board) || !isPlayedOn(board),
    });
    if (report.findings.length > 0) return "faulty";
    const status = report.status ?? solve(board, options).status;
    if (status === "unique") {
      const solution = showsMistakes && board.marks && solve(board, options).solution;
      return solution && wronglyMarked(board, solution).length > 0 ? "faulty" : null;
    }
    return status === "unknown" ? "unproved" : "unsound";
  } catch (error) {
    // The board is too large to solve.
    if (error instanceof GarnsError) return "unproved";
    throw error;
  }
}
