// Goes through a whole file in the worker, and says which boards need a look.

import { type Board, check, GarnsError, read, solve } from "garns";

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

const SECONDS_PER_BOARD = 5;
const REPORT_EVERY_MS = 250;

export function survey(
  bytes: Uint8Array,
  ignoreProse: boolean,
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
    note(judge(board, true, ignoreProse));
  }
  report({ count, troubles, isDone: true });
}

/**
 * Checks edited boards. Entries are not compared with the solution, since that would reveal a
 * player's mistakes.
 */
export function judgeEdits(boards: Board[], ignoreProse: boolean): (Trouble | null)[] {
  return boards.map((board) => judge(board, false, ignoreProse));
}

function judge(board: Board, comparesWithSolution: boolean, ignoreProse: boolean): Trouble | null {
  const options = { timeout: SECONDS_PER_BOARD, ignoreProse };
  try {
    const report = check(board, { ...options, unique: comparesWithSolution });
    if (report.findings.length > 0) return "faulty";
    const status = report.status ?? solve(board, options).status;
    if (status === "unique") return null;
    return status === "unknown" ? "unproved" : "unsound";
  } catch (error) {
    // The board is too large to solve.
    if (error instanceof GarnsError) return "unproved";
    throw error;
  }
}
