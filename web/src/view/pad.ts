// The number pad. It is one stop for Tab, and the arrows move along it.

import { eraseSumDigit, typeSumDigit } from "../caging";
import { upTo } from "../cells";
import { el, find } from "../dom";
import { put } from "../editing";
import { marksAt } from "../marking";
import { state, watch, words } from "../state";
import { refill } from "./grid";

const pad = find("#pad");

export function startPad(): void {
  let shown = "";
  watch(["board", "mode", "lang"], () => {
    const wanted = `${state.board.size} ${state.mode} ${state.lang}`;
    if (shown !== wanted) showKeys();
    shown = wanted;
  });
  watch(["board", "cursor", "mode", "lang"], showMarksOfCursor);
  pad.addEventListener("keydown", moveFocus);
  pad.addEventListener("focusin", ({ target }) => {
    for (const key of keys()) key.tabIndex = key === target ? 0 : -1;
  });
}

function keys(): HTMLElement[] {
  return [...pad.querySelectorAll("button")];
}

function showKeys(): void {
  const { size } = state.board;
  const isCaging = state.mode === "cages";
  const values = isCaging ? [...upTo(9), 0] : upTo(size);
  const erase = key("⌫", isCaging ? eraseSumDigit : () => put(0));
  erase.ariaLabel = erase.title = words().erase;
  const press = isCaging ? typeSumDigit : put;
  const all = [...values.map((value) => key(String(value), () => press(value))), erase];
  (all[0] as HTMLElement).tabIndex = 0;
  refill(pad, ...all);
  pad.style.setProperty("--keys", String(all.length));
  const say = words();
  const help = { clues: say.keys, entries: say.keys, marks: say.markKeys, cages: say.cageKeys }[
    state.mode
  ];
  find("#keys").textContent = size > 9 && !isCaging ? `${help} ${say.largeKeys}` : help;
}

/** While marks are typed, each digit's key is a switch that shows whether the cell has that mark. */
function showMarksOfCursor(): void {
  if (state.mode !== "marks") return;
  const marks = marksAt(state.board, state.cursor) ?? [];
  for (const [index, key] of keys().slice(0, -1).entries()) {
    key.ariaPressed = String(marks.includes(index + 1));
  }
}

function key(label: string, onclick: () => void): HTMLElement {
  return el("button", { type: "button", tabIndex: -1, onclick }, label);
}

function moveFocus(event: KeyboardEvent): void {
  const all = keys();
  const at = all.indexOf(event.target as HTMLElement);
  const next = (at + 1) % all.length;
  const targets: Record<string, number> = {
    ArrowLeft: at - 1,
    ArrowUp: at - 1,
    ArrowRight: next,
    ArrowDown: next,
    Home: 0,
    End: -1,
  };
  const target = targets[event.key];
  if (target === undefined) return;
  event.preventDefault();
  event.stopPropagation();
  all.at(target)?.focus();
}
