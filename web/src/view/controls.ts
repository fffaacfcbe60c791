// What is typed (clues, entries or cages), undo and redo, and the number pad.

import { eraseSumDigit, typeSumDigit } from "../caging";
import { upTo } from "../cells";
import { el, fill, find, onClick } from "../dom";
import { put } from "../editing";
import { type Mode, redo, state, undo, update, watch, words } from "../state";
import { focusCursor } from "./grid";

export function startControls(): void {
  const modes = find("#modes");
  modes.addEventListener("change", ({ target }) => {
    update({ mode: (target as HTMLInputElement).value as Mode, selection: null, notice: "" });
  });
  watch(["mode"], () => {
    find<HTMLInputElement>(`[value=${state.mode}]`, modes).checked = true;
  });

  onClick("#undo", undo);
  onClick("#redo", redo);
  watch(["past", "future"], () => {
    find("#undo").ariaDisabled = String(state.past.length === 0);
    find("#redo").ariaDisabled = String(state.future.length === 0);
  });

  // After a click, as opposed to a key, the arrows should move on the board again.
  for (const group of [".controls", "#pad"]) {
    find(group).addEventListener("pointerup", () => {
      setTimeout(() => focusCursor({ preventScroll: true }));
    });
  }

  let shown = "";
  watch(["puzzle", "mode", "lang"], () => {
    const wanted = `${state.puzzle.board.size} ${state.mode} ${state.lang}`;
    if (shown !== wanted) showPad();
    shown = wanted;
  });
}

function showPad(): void {
  const { size } = state.puzzle.board;
  const isCaging = state.mode === "cages";
  const values = isCaging ? [...upTo(9), 0] : upTo(size);
  const press = isCaging ? typeSumDigit : put;
  const erase = isCaging ? eraseSumDigit : (): boolean => put(0);
  const key = (value: number): HTMLElement =>
    el("button", { type: "button", onclick: () => press(value) }, String(value));
  const eraseKey = { type: "button", ariaLabel: words().erase, title: words().erase } as const;
  fill(find("#pad"), ...values.map(key), el("button", { ...eraseKey, onclick: erase }, "⌫"));
  find("#pad").style.setProperty("--keys", String(values.length + 1));
  const help = isCaging ? words().cageKeys : words().keys;
  find("#keys").textContent = size > 9 && !isCaging ? `${help} ${words().largeKeys}` : help;
}
