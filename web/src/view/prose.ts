// The switch that judges by the checked rules alone. It is shown for a board with written rules, cell
// colours or fog, and holds for the whole puzzle or file until another is opened.

import { find, onClick } from "../dom";
import { state, update, watch } from "../state";

export function startProse(): void {
  onClick("#ignore-prose", () => update({ ignoresProse: !state.ignoresProse }));
  watch(["work"], () => update({ ignoresProse: false }));
  watch(["board", "ignoresProse"], () => {
    const { board, ignoresProse } = state;
    find("#ignore-prose").hidden = !ignoresProse && board.rules === null && !board.markings;
    find("#ignore-prose").ariaChecked = String(ignoresProse);
  });
}
