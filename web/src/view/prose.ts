// The switch that ignores written rules, cell colours and fog, which Garns cannot check. It is
// shown for a board that has any, and stays on until another puzzle or file is opened.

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
