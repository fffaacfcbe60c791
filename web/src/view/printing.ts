// Print gives the puzzle alone. If the board has entries or marks, it asks whether to print them too.

import { isPlayedOn, isSukaku } from "../boards";
import { find } from "../dom";
import { state, watch } from "../state";
import { Dialog } from "./dialog";

export function startPrinting(): void {
  // This comes before the dialog's own listener, and stops it when there is nothing to ask.
  find("#print").addEventListener("click", (event) => {
    if (isPlayedOn(state.board)) return;
    event.stopImmediatePropagation();
    print();
  });
  watch(["board"], () => {
    // The candidates of a Sukaku are the puzzle, and are always printed.
    document.body.classList.toggle("prints-marks", isSukaku(state.board));
  });
  const dialog = new Dialog("print");
  const entries = dialog.field("entries");
  addEventListener("afterprint", () => document.body.classList.remove("prints-entries"));
  dialog.onSubmit(() => {
    document.body.classList.toggle("prints-entries", entries.checked);
    dialog.element.close();
    print();
  });
}
