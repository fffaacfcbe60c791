// Print gives the puzzle alone. If the board has entries, it asks whether they should go in too.

import { isBlank } from "../cells";
import { find } from "../dom";
import { state } from "../state";
import { Dialog } from "./dialog";

export function startPrinting(): void {
  // This comes before the dialog's own listener, and stops it when there is nothing to ask.
  find("#print").addEventListener("click", (event) => {
    if (!isBlank(state.board.entries)) return;
    event.stopImmediatePropagation();
    print();
  });
  const dialog = new Dialog("print");
  const entries = dialog.field("entries");
  entries.addEventListener("change", () => {
    document.body.classList.toggle("prints-entries", entries.checked);
  });
  dialog.onSubmit(() => {
    dialog.element.close();
    print();
  });
}
