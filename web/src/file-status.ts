// What is known of the boards of the open file: the survey of the file as it came, and then the
// verdicts on the boards that were edited.

import type { Board } from "garns";
import { Runner } from "./runner";
import type { Trouble } from "./survey";
import type { Work } from "./work";

interface Survey {
  troubles: Map<number, Trouble>;
  /** The number of boards that have been judged. */
  count: number;
  isDone: boolean;
}

const surveyor = new Runner();
const editJudge = new Runner();
const surveys = new WeakMap<Work, Survey>();
const verdictsOnEdits = new WeakMap<Board, Trouble | null>();
/** The work that the surveyor is busy with. */
let surveyed: Work | undefined;

/** Finds out what is not yet known of a file, and calls `onNews` whenever more is. */
export async function examine(work: Work, onNews: () => void): Promise<void> {
  await Promise.all([runSurvey(work, onNews), judgeEdits(work, onNews)]);
}

export function stopExamining(): void {
  surveyor.cancel();
  editJudge.cancel();
  surveyed = undefined;
}

/** The state of the file with its edits. */
export function statusOf(work: Work): Survey {
  const survey = surveys.get(work) ?? { troubles: new Map(), count: 0, isDone: false };
  const troubles = new Map(survey.troubles);
  for (const [index, board] of work.edits) {
    const verdict = verdictsOnEdits.get(board);
    if (verdict === null) troubles.delete(index);
    else if (verdict !== undefined) troubles.set(index, verdict);
  }
  return { ...survey, troubles };
}

async function runSurvey(work: Work, onNews: () => void): Promise<void> {
  const { collection } = work;
  if (!collection || surveyed === work || surveys.get(work)?.isDone) return;
  const survey: Survey = { troubles: new Map(), count: 0, isDone: false };
  surveys.set(work, survey);
  surveyed = work;
  surveyor.onProgress = ({ count, troubles, isDone }): void => {
    for (const [index, trouble] of troubles) survey.troubles.set(index, trouble);
    Object.assign(survey, { count, isDone });
    collection.noteLength(count, isDone);
    onNews();
  };
  try {
    await surveyor.run("survey", collection.bytes);
  } finally {
    surveyed = undefined;
  }
}

async function judgeEdits(work: Work, onNews: () => void): Promise<void> {
  const boards = [...work.edits.values()].filter((board) => !verdictsOnEdits.has(board));
  if (boards.length === 0) return;
  const verdicts = await editJudge.run("judgeEdits", boards);
  for (const [nth, board] of boards.entries()) verdictsOnEdits.set(board, verdicts[nth] ?? null);
  onNews();
}
