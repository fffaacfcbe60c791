// Empty boards and generated puzzles.

import { type Board, convert, emptyBoard, type GenerateOptions, type Grade, parse } from "garns";
import { withoutDamage } from "../boards";
import { Collection } from "../collection";
import { el } from "../dom";
import { openWork } from "../navigation";
import { Runner } from "../runner";
import { state, words } from "../state";
import { Work } from "../work";
import { Dialog } from "./dialog";

const EMPTY_SIDES = [4, 6, 8, 9, 10, 12, 14, 15, 16, 18, 20, 21, 22, 24, 25];
const GENERATED_SIDES = [4, 6, 8, 9, 12, 16];
const GENERATED_FILE = "sudokus.txt";

export function startMaking(): void {
  const empty = new Dialog("new");
  offer(empty, EMPTY_SIDES);
  empty.onSubmit(() => openWork(Work.of(chosenShape(empty))));

  const runner = new Runner();
  const dialog = new Dialog("generate");
  offer(dialog, GENERATED_SIDES);
  dialog.element.addEventListener("close", () => runner.cancel());
  dialog.onSubmit(async () => {
    dialog.showStatus(words().generating);
    const options: GenerateOptions = {
      like: chosenShape(dialog),
      symmetry: dialog.field("symmetric").checked ? "rotate180" : undefined,
      killer: dialog.field("killer").checked,
      difficulty: (dialog.field("difficulty").value || undefined) as Grade | undefined,
      lang: state.lang,
    };
    openWork(workOf(await runner.run("generate", options, dialog.field("count").valueAsNumber)));
  });
}

/** Several puzzles become a file, which can be saved, or printed as a book. */
function workOf(boards: Board[]): Work {
  const [board = emptyBoard()] = boards;
  if (boards.length === 1) return Work.of(board);
  const text = boards.map((each) => convert(each, "sized")).join("\n");
  return new Work(
    { board, index: 0 },
    new Collection(new TextEncoder().encode(text)),
    GENERATED_FILE,
  );
}

function offer(dialog: Dialog, sides: number[]): void {
  for (const side of sides) {
    const properties = { value: String(side), defaultSelected: side === 9 };
    dialog.field("size").append(el("option", properties, `${side} × ${side}`));
  }
}

function chosenShape(dialog: Dialog): Board {
  const size = dialog.field("size").value;
  const board = size === "like" ? withoutDamage(state.board) : emptyBoard({ size: Number(size) });
  const diagonals = dialog.field("diagonals").checked
    ? (["main", "anti"] as const)
    : board.diagonals;
  return parse({ ...board, diagonals }, { lang: state.lang });
}
