// Empty boards and generated puzzles.

import { type Board, emptyBoard, parse } from "garns";
import { el } from "../dom";
import { withoutDamage } from "../puzzle";
import { Runner } from "../runner";
import { open, state, words } from "../state";
import { Dialog } from "./dialog";

const EMPTY_SIDES = [4, 6, 8, 9, 10, 12, 14, 15, 16, 18, 20, 21, 22, 24, 25];
const GENERATED_SIDES = [4, 6, 8, 9, 12, 16];

export function startMaking(): void {
  const empty = new Dialog("new");
  offer(empty, EMPTY_SIDES);
  empty.onSubmit(() => open({ board: chosenShape(empty) }));

  const runner = new Runner();
  const dialog = new Dialog("generate");
  offer(dialog, GENERATED_SIDES);
  dialog.element.addEventListener("close", () => runner.cancel());
  dialog.onSubmit(async () => {
    dialog.showStatus(words().generating);
    const board = await runner.run("generate", {
      like: chosenShape(dialog),
      symmetry: dialog.field("symmetric").checked ? "rotate180" : undefined,
      killer: dialog.field("killer").checked,
      lang: state.lang,
    });
    open({ board });
  });
}

function offer(dialog: Dialog, sides: number[]): void {
  const option = (side: number): HTMLOptionElement =>
    el("option", { value: String(side), defaultSelected: side === 9 }, `${side} × ${side}`);
  dialog.field("size").append(...sides.map(option));
}

function chosenShape(dialog: Dialog): Board {
  const size = dialog.field("size").value;
  const board =
    size === "like" ? withoutDamage(state.puzzle.board) : emptyBoard({ size: Number(size) });
  const diagonals = dialog.field("diagonals").checked
    ? (["main", "anti"] as const)
    : board.diagonals;
  return parse({ ...board, diagonals });
}
