// The sum of the selected cells, and the buttons that make them a cage.

import { currentSelection, removeCage, saveCage, setSum, sumOf } from "../caging";
import { find, onClick, setText } from "../dom";
import { state, update, watch, words } from "../state";
import { focusCursor, placed } from "./grid";

export function startCageForm(): void {
  const form = find("#cage-form");
  const sum = find<HTMLInputElement>("#cage-sum");
  sum.addEventListener("input", () => setSum(sum.value));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    finish(saveCage);
  });
  onClick("#cage-remove", () => finish(removeCage));
  onClick("#cage-cancel", () => finish(() => update({ selection: null })));

  watch(["board", "mode", "selection", "cursor", "lang"], () => {
    form.hidden = state.mode !== "cages";
    const { cells, replaces } = currentSelection();
    sum.value = sumOf(currentSelection());
    // The form may be out of view, so a sum that is being typed is also shown at the cursor.
    const typed = state.mode === "cages" ? (state.selection?.typed ?? "") : "";
    placed(find("#typed-sum"), state.cursor).dataset.sum = typed;
    const prompt = replaces === null ? words().newCage : words().oldCage;
    setText(find("#cage-prompt"), prompt(cells.length));
    find("#cage-remove").hidden = replaces === null;
    find("#cage-cancel").hidden = state.selection === null;
  });
}

/**
 * Runs `action`, and returns the focus to the board. On a phone, the form is scrolled into view,
 * since it lists the cage's combinations.
 */
function finish(action: () => void): void {
  action();
  focusCursor({ preventScroll: true });
  find("#cage-form").scrollIntoView({ block: "nearest" });
}
