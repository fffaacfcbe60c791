// The sum of the selected cells, and the buttons that make them a cage.

import { find, onClick, setText } from "../dom";
import { isCaging, picked, removeCage, saveCage } from "../editing";
import { state, update, watch, words } from "../state";
import { focusCursor } from "./grid";

export function startCageForm(): void {
  const [form, sum] = [find("#cage-form"), find<HTMLInputElement>("#cage-sum")];
  const finish = (action: () => void): void => {
    action();
    focusCursor({ preventScroll: true });
  };
  sum.addEventListener("input", () => {
    update({ pick: { ...picked(), sum: sum.value.replace(/\D/g, ""), isFresh: false } });
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    finish(saveCage);
  });
  onClick("#cage-remove", () => finish(removeCage));
  onClick("#cage-cancel", () => finish(() => update({ pick: null })));

  watch(["puzzle", "mode", "pick", "cursor", "lang"], () => {
    form.hidden = !isCaging();
    const { cells, replaces, sum: typed } = picked();
    sum.value = typed;
    const prompt = replaces === null ? words().newCage : words().oldCage;
    setText(find("#cage-prompt"), prompt(cells.length));
    find("#cage-remove").hidden = replaces === null;
    find("#cage-cancel").hidden = state.pick === null;
  });
}
