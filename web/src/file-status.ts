// Tracks which boards of the open file have a problem. A survey checks every board of the original
// file once, and each edited board is then checked on its own.

import type { Board } from "garns";
import { errorMessage } from "./dom";
import { Runner } from "./runner";
import { offer, state, words } from "./state";
import type { Standard, Trouble } from "./survey";
import type { Work } from "./work";

interface Survey {
  troubles: Map<number, Trouble>;
  /** The number of boards that have been judged. */
  count: number;
  isDone: boolean;
  /** A survey that has failed, or that the user has stopped, starts again only on request. */
  isStopped?: boolean;
}

interface Knowledge {
  surveys: WeakMap<Work, Survey>;
  verdictsOnEdits: WeakMap<Board, Trouble | null>;
}

const surveyor = new Runner("checkingFile");
const editJudge = new Runner();
/** Separate results for each setting of the switches. */
const known = new Map<string, Knowledge>();
/** The survey that the surveyor is busy with. */
let running: Survey | undefined;

function standard(): Standard {
  return { ignoreProse: state.ignoresProse, showsMistakes: state.showsMistakes };
}

function knowledge(): Knowledge {
  const key = JSON.stringify(standard());
  const found = known.get(key) ?? { surveys: new WeakMap(), verdictsOnEdits: new WeakMap() };
  known.set(key, found);
  return found;
}

/**
 * Checks the boards of a file that have not been checked yet, and calls `onNews` as results arrive.
 */
export async function examine(work: Work, onNews: () => void): Promise<void> {
  await Promise.all([runSurvey(work, onNews), judgeEdits(work, onNews)]);
}

export function stopExamining(): void {
  surveyor.cancel();
  editJudge.cancel();
  running = undefined;
}

/** The state of the file with its edits. */
export function statusOf(work: Work): Survey {
  const { surveys, verdictsOnEdits } = knowledge();
  const survey = surveys.get(work) ?? { troubles: new Map(), count: 0, isDone: false };
  const troubles = new Map(survey.troubles);
  for (const [index, board] of work.edits) {
    const verdict = verdictsOnEdits.get(board);
    if (verdict === null) troubles.delete(index);
    else if (verdict !== undefined) troubles.set(index, verdict);
  }
  for (const { index } of state.errata) troubles.set(index, "faulty");
  for (const index of troubles.keys()) {
    if (work.notesAt(index).decision) troubles.delete(index);
  }
  return { ...survey, troubles };
}

async function runSurvey(work: Work, onNews: () => void): Promise<void> {
  const { collection } = work;
  const { surveys } = knowledge();
  const earlier = surveys.get(work);
  if (!collection || (earlier && (earlier === running || earlier.isDone || earlier.isStopped)))
    return;
  const survey: Survey = { troubles: new Map(), count: 0, isDone: false };
  surveys.set(work, survey);
  running = survey;
  surveyor.onProgress = ({ count, troubles = [], isDone = false }): void => {
    for (const [index, trouble] of troubles) survey.troubles.set(index, trouble);
    Object.assign(survey, { count, isDone });
    collection.noteLength(count, isDone);
    onNews();
  };
  try {
    await surveyor.run("survey", collection.bytes, standard());
  } catch (error) {
    survey.isStopped = true;
    offer(errorMessage(error), words().retry, () => {
      surveys.delete(work);
      void runSurvey(work, onNews);
    });
  } finally {
    running = undefined;
  }
}

async function judgeEdits(work: Work, onNews: () => void): Promise<void> {
  const { verdictsOnEdits } = knowledge();
  const boards = [...work.edits.values()].filter((board) => !verdictsOnEdits.has(board));
  if (boards.length === 0) return;
  const verdicts = await editJudge.run("judgeEdits", boards, standard());
  for (const [nth, board] of boards.entries()) verdictsOnEdits.set(board, verdicts[nth] ?? null);
  onNews();
}
