// The picture that a board was read from, and what the user can decide about the board as a whole.

import { withoutUnchecked } from "../boards";
import { extentOf, nameOf, valueAt } from "../cells";
import { type Child, el, fill, find, onClick, setText, typeset } from "../dom";
import { withDigit } from "../editing";
import { commit } from "../history";
import { openReason, ruleName, type SavedScan } from "../scans";
import { state, watch, words } from "../state";
import type { Notes } from "../work";
import { placed, refill } from "./grid";

export function startPicture(): void {
  const image = find<HTMLImageElement>("#close-up");
  watch(["work", "index"], () => {
    const { scan } = state.work;
    find("#picture-card").hidden = !scan;
    URL.revokeObjectURL(image.src);
    if (!scan) return;
    image.src = URL.createObjectURL(new Blob([scan.closeUp], { type: "image/png" }));
    find<HTMLImageElement>("#crop").src = image.src;
    const { rows, columns } = extentOf(scan.board);
    find(".close-up").style.aspectRatio = `${columns} / ${rows}`;
  });

  watch(["work", "index", "board", "notes", "lang"], () => {
    const { scan, doubts, notes } = state.work;
    for (const layer of document.querySelectorAll(".doubt-marks")) {
      fill(layer, ...doubts.map((cell) => placed(el("span"), cell)));
    }
    find("#sheet").classList.toggle("removed", notes.decision === "removed");
    if (!scan) return;
    image.alt = words().closeUp;
    refill(
      find("#scan-remarks"),
      ...remarks(scan).map((text) => text && el("p", {}, text)),
      ...state.board.unchecked.map(markingRow),
    );
    find("#accept").ariaChecked = String(notes.decision === "accepted");
    find("#remove-board").ariaChecked = String(notes.decision === "removed");
  });
  onClick("#accept", () => toggle("accepted"));
  onClick("#remove-board", () => toggle("removed"));

  watch(["board", "cursor", "lang"], () => {
    const { board, cursor } = state;
    placed(find("#picture-cursor"), cursor);
    const isClue = valueAt(board.clues, cursor) > 0;
    setText(find("#switch-layer"), (isClue ? words().makeEntry : words().makeClue)(nameOf(cursor)));
    find("#switch-layer").ariaDisabled = String(!isClue && !valueAt(board.entries, cursor));
  });
  onClick("#switch-layer", switchLayer);
}

function remarks(scan: SavedScan): Child[] {
  const { lang, work, board } = state;
  const say = words();
  const why = !work.notes.decision && openReason(scan, board)?.[lang];
  return [
    work.scans.some((other) => other.page > 1) && say.fromPage(scan.page),
    scan.answer && say.printedAnswer,
    why && say.scanReason(typeset(why)),
  ];
}

function markingRow(name: string): HTMLElement {
  const shown = ruleName(name, state.work.scan, state.lang);
  const onclick = (): void => commit(withoutUnchecked(state.board, [name]));
  const dismiss = el(
    "button",
    { type: "button", onclick, ariaLabel: `${words().notThere}: ${shown}` },
    words().notThere,
  );
  return el("div", { className: "suggestion" }, el("p", {}, words().unreadMarking(shown)), dismiss);
}

function toggle(decision: Notes["decision"]): void {
  const { board, notes } = state;
  commit(board, {
    notes: { ...notes, decision: notes.decision === decision ? undefined : decision },
  });
}

/** Makes the clue at the cursor an entry, or the entry a clue. */
function switchLayer(): void {
  const { board, cursor } = state;
  const [clue, entry] = [valueAt(board.clues, cursor), valueAt(board.entries, cursor)];
  if (clue || entry) commit(withDigit(board, cursor, clue || entry, clue ? "entries" : "clues"));
}
