// The words around the board: its title and its rules.

import type { Board } from "garns";
import { el, fill, find } from "../dom";
import { state, watch, words } from "../state";
import { frameOf } from "./frame";

export function startCaption(): void {
  watch(["board", "lang"], () => {
    const { title, rules, unchecked, diagonals } = state.board;
    const { legend } = frameOf(state.board);
    find("#title").textContent = titleOf(state.board);
    document.title = title === null ? "Garns" : `${title} · Garns`;
    fill(
      find("#notes"),
      diagonals.length > 0 && el("p", {}, words().diagonalRule),
      legend !== "" && el("p", {}, legend),
      unchecked.length > 0 && el("p", {}, words().unchecked(unchecked.join(", "))),
      rules !== null && el("p", {}, el("strong", {}, words().rules), " ", rules),
    );
  });
}

export function titleOf({ title, size, cages }: Board): string {
  return (
    title ?? `${cages.length > 0 ? words().untitledKiller : words().untitled} ${size} × ${size}`
  );
}
