// The words around the board: its title and its rules.

import type { Board } from "garns";
import { el, fill, find } from "../dom";
import { ruleName } from "../scans";
import { state, watch, words } from "../state";
import type { SavedWork } from "../work";
import { frameOf } from "./frame";

export function startCaption(): void {
  watch(["work", "board", "lang"], () => {
    const { title, rules, unchecked, diagonals } = state.board;
    const { legend } = frameOf(state.board);
    find("#title").textContent = titleOf(state.board);
    document.title = title === null ? "Garns" : `${title} · Garns`;
    fill(
      find("#notes"),
      diagonals.length > 0 && el("p", {}, words().diagonalRule),
      legend !== "" && el("p", {}, legend),
      unchecked.length > 0 &&
        el(
          "p",
          {},
          words().unchecked(
            unchecked.map((name) => ruleName(name, state.work.scan, state.lang)).join(", "),
          ),
        ),
      rules !== null && el("p", {}, el("strong", {}, words().rules), " ", rules),
    );
  });
}

export function nameOfWork({
  name,
  fileName,
  board,
}: Pick<SavedWork, "name" | "fileName" | "board">): string {
  return name ?? fileName ?? titleOf(board);
}

function titleOf({ title, size, cages, layout }: Board): string {
  const say = words();
  const kind = cages.length > 0 ? say.untitledKiller : say.untitled;
  if (title !== null) return title;
  if (!layout) return `${kind} ${size} × ${size}`;
  return layout.name
    ? `${kind} ${say.layouts[layout.name]}`
    : say.ofGrids(kind, layout.corners.length);
}
