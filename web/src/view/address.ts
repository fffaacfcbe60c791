// Links that open a puzzle, and the browser's Back and Forward, which lead to the puzzles around such a link.

import { holdsSomething } from "../boards";
import { errorMessage } from "../dom";
import { textIn } from "../link";
import { openWork, returnTo } from "../navigation";
import { readText } from "../reading";
import { offer, state, update, watch, words } from "../state";
import { loadWork, savedWorks } from "../storage/saving";
import { nameOfWork } from "./caption";

export async function startAddress(): Promise<void> {
  addEventListener("hashchange", () => void followLink(false));
  addEventListener("popstate", ({ state: id }) => void goBackTo(id));
  await followLink(true);
  // Each entry of the browser's history remembers the work that it showed last.
  watch(["work", "board"], () => {
    if (history.state !== state.work.id) history.replaceState(state.work.id, "");
  });
}

async function goBackTo(id: unknown): Promise<void> {
  if (typeof id !== "string" || id === state.work.id) return;
  const work = await loadWork(id).catch(() => undefined);
  if (work) returnTo(work);
}

/**
 * Opens the puzzle in the address, if there is one. `needsEntry` is true when the page has just
 * loaded. The browser's history then has no entry for the earlier puzzle, so one is added for Back.
 */
async function followLink(needsEntry: boolean): Promise<void> {
  try {
    const link = textIn(location.hash);
    if (link === null) return;
    const earlier = state.work;
    const saved = (await savedWorks()).works.find((work) => work.link === link);
    const known = saved && (await loadWork(saved.id).catch(() => undefined));
    const { work, notice } = known ? { work: known, notice: "" } : readText(link);
    const leavesWork = work !== earlier && holdsSomething(earlier.board);
    // The link is removed from the address, so that a reload does not open it again. If the browser
    // cannot save, the link stays, since a reload would otherwise lose the puzzle.
    const address = state.isSaved ? location.pathname + location.search : location.href;
    history.replaceState(needsEntry && leavesWork ? earlier.id : work.id, "", address);
    if (needsEntry && leavesWork) history.pushState(work.id, "");
    work.link = link;
    const isResumed = work.edits.size > 0;
    const lines = [
      notice,
      isResumed && words().linkResumed,
      leavesWork && words().earlierIsKept(nameOfWork(earlier)),
    ];
    const text = lines.filter(Boolean).join("\n");
    if (work !== earlier) openWork(work, text);
    if (isResumed)
      offer(text, words().startAfresh, () =>
        openWork(Object.assign(readText(link).work, { link })),
      );
  } catch (error) {
    update({ notice: words().cannotRead(errorMessage(error)) });
  }
}
