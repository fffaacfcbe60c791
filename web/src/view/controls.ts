// What is typed (clues, entries, pencil marks or cages), and Undo and Redo.

import { settleCage } from "../caging";
import { find, onClick } from "../dom";
import { redo, undo } from "../navigation";
import { state, update, watch } from "../state";
import type { Mode } from "../work";
import { focusCursor } from "./grid";

export function startControls(): void {
  const modes = find("#modes");
  modes.addEventListener("change", ({ target }) => {
    const mode = (target as HTMLInputElement).value as Mode;
    update({ notice: "" });
    settleCage();
    update({ mode });
  });
  watch(["mode"], () => {
    find<HTMLInputElement>(`[value=${state.mode}]`, modes).checked = true;
  });

  onClick("#undo", undo);
  onClick("#redo", redo);
  watch(["work", "index", "board"], () => {
    const { past, future } = state.work.history;
    find("#undo").ariaDisabled = String(past.length === 0);
    find("#redo").ariaDisabled = String(future.length === 0);
  });

  // After a click, as opposed to a key, the arrows should move on the board again.
  for (const group of [".controls", "#pad", "#mark-tools"]) {
    find(group).addEventListener("pointerup", () => {
      setTimeout(() => focusCursor({ preventScroll: true }));
    });
  }

  // A cage whose sum was typed is saved before the board is shared, exported, printed or closed.
  find(".toolbar").addEventListener("click", settleCage, { capture: true });
  addEventListener("pagehide", settleCage);
}
