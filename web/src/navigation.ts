// Moves to another puzzle, to another board of a file, or through the Undo history. The board that
// the user leaves keeps its edits.

import { settleCage } from "./caging";
import { show, travel } from "./history";
import { state, update, words } from "./state";
import type { Step, Work } from "./work";

/** Shows a new work. Undo leads back to the one that was open. */
export function openWork(work: Work, notice = ""): void {
  settleCage();
  work.history.past.push({ work: state.work });
  show(work, { notice });
}

/** Shows a work that the user already has. */
export function returnTo(work: Work): void {
  settleCage();
  show(work, { notice: "" });
}

/** Shows the first board of the file that can be shown, from `start` on by `step`. */
export function goToBoard(start: number, step: 1 | -1): void {
  settleCage();
  const { work, lang } = state;
  const { found, refusals } = work.seek(start, step, lang);
  const notice = words().passedOver(refusals);
  if (found) show(work, { notice });
  else update({ notice });
}

/**
 * Shows the next scanned board that is in doubt, if another one is. Undo leads back, and also takes
 * back `answer`, which is the edit that caused the move.
 */
export function goToNextInDoubt(answer?: Step): void {
  settleCage();
  const { work, index, cursor } = state;
  const others = work.boardsInDoubt.filter((other) => other !== index);
  const next = others.find((other) => other > index) ?? others[0];
  if (next === undefined) return;
  work.seek(next, 1, state.lang);
  work.history.past.push({ index, cursor, answer });
  show(work, { notice: "" });
}

export function undo(): void {
  settleCage();
  travel("past", "future");
}

export function redo(): void {
  settleCage();
  travel("future", "past");
}
