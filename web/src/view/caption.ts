// The words around the board: its title and rules, its place in its file, and any notice.

import { el, fill, find, onClick, setText } from "../dom";
import { seekPuzzle } from "../puzzle";
import { open, state, update, watch, words } from "../state";
import { focusCursor } from "./grid";

export function startCaption(): void {
  watch(["puzzle", "lang"], () => {
    const { title, size, rules, unchecked, diagonals, variants = [] } = state.puzzle.board;
    const kinds = [...new Set(variants.map(({ kind }) => kind))];
    find("#title").textContent = title ?? `${words().untitled} ${size} × ${size}`;
    document.title = title === null ? "Garns" : `${title} · Garns`;
    fill(
      find("#notes"),
      diagonals.length > 0 && el("p", {}, words().diagonalRule),
      kinds.length > 0 && el("p", {}, words().variantRules(kinds.join(", "))),
      unchecked.length > 0 && el("p", {}, words().unchecked(unchecked.join(", "))),
      rules !== null && el("p", {}, el("strong", {}, words().rules), " ", rules),
    );
    showPosition();
  });
  onClick("#previous", () => step(-1));
  onClick("#next", () => step(1));

  watch(["notice"], () => {
    find("#notice").hidden = state.notice === "";
    find("#notice-text").textContent = state.notice;
  });
  onClick("#dismiss", () => {
    update({ notice: "" });
    focusCursor({ preventScroll: true });
  });
}

function showPosition(): void {
  const { from } = state.puzzle;
  find("#stepper").hidden = !from || from.collection.length < 2;
  if (!from) return;
  const { collection, index } = from;
  const total = `${collection.length}${collection.isRead ? "" : "+"}`;
  setText(find("#position"), words().position(index + 1, total));
  // A button that became disabled would drop the keyboard's focus.
  find("#previous").ariaDisabled = String(index === 0);
  find("#next").ariaDisabled = String(index + 1 === collection.length && collection.isRead);
}

function step(by: 1 | -1): void {
  const { from } = state.puzzle;
  if (!from) return;
  const { puzzle, refusals } = seekPuzzle(from.collection, from.index + by, by);
  if (puzzle) open(puzzle, words().passedOver(refusals));
  else update({ notice: words().passedOver(refusals) });
}
