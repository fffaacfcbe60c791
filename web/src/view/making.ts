// Empty boards and generated puzzles.

import {
  type Board,
  convert,
  emptyBoard,
  type GenerateOptions,
  type Grade,
  type LayoutName,
  parse,
  techniques,
} from "garns";
import { withoutDamage } from "../boards";
import { Collection } from "../collection";
import { el } from "../dom";
import { openWork } from "../navigation";
import { Runner } from "../runner";
import { state, watch, words } from "../state";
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
  offerTechniques(dialog);
  dialog.element.addEventListener("close", () => runner.cancel());
  runner.onProgress = ({ count }): void => {
    if (count > 0) dialog.showStatus(words().progress(count, dialog.field("count").valueAsNumber));
  };
  dialog.onSubmit(async () => {
    dialog.showStatus(words().generating);
    const technique = dialog.field("technique").value || undefined;
    const grade = (dialog.field("difficulty").value || undefined) as Grade | undefined;
    const options: GenerateOptions = {
      like: chosenShape(dialog),
      symmetry: dialog.field("symmetric").checked ? "rotate180" : undefined,
      jigsaw: dialog.field("jigsaw").checked,
      killer: dialog.field("killer").checked,
      difficulty: technique ? undefined : grade,
      technique,
      atStep: technique !== undefined && dialog.field("at-step").checked,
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
  const names = Object.keys(words().layouts) as LayoutName[];
  const options = names.map((value) => el("option", { value }));
  dialog.field("layout").append(...options);
  watch(["lang"], () => {
    for (const option of options) option.text = words().layouts[option.value as LayoutName];
  });
}

/** A technique decides the grade, so only one of the two can be chosen. */
function offerTechniques(dialog: Dialog): void {
  const choice = dialog.field("technique");
  const options = techniques().map(({ name }) => el("option", { value: name }));
  choice.append(...options);
  watch(["lang"], () => {
    for (const [nth, { title }] of techniques({ lang: state.lang }).entries()) {
      (options[nth] as HTMLOptionElement).text = title;
    }
  });
  choice.addEventListener("change", () => {
    dialog.field("difficulty").disabled = choice.value !== "";
    dialog.field("at-step").disabled = choice.value === "";
  });
}

function chosenShape(dialog: Dialog): Board {
  const size = dialog.field("size").value;
  const layout = dialog.field("layout").value || undefined;
  const { lang, board: current } = state;
  // A layout that is chosen takes the place of the current board's shape, but not of its size.
  const board =
    size === "like" && !layout
      ? withoutDamage(current)
      : emptyBoard({ size: Number(size) || current.size, layout, lang });
  const diagonals = dialog.field("diagonals").checked
    ? (["main", "anti"] as const)
    : board.diagonals;
  return parse({ ...board, diagonals }, { lang });
}
