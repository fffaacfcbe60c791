// Going to another puzzle, or to another board of a file. The one that is left keeps its edits.

import { settleCage } from "./caging";
import { show } from "./history";
import { state, update, words } from "./state";
import type { Mode, Work } from "./work";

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
export function goToBoard(start: number, step: 1 | -1, mode?: Mode): void {
  settleCage();
  const { work, lang } = state;
  const { found, refusals } = work.seek(start, step, lang);
  const notice = words().passedOver(refusals);
  if (found) show(work, { notice, mode: mode ?? work.mode });
  else update({ notice });
}
