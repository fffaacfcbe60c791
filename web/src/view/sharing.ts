// Links, exports and print.

import { convert, type OutputFormat } from "garns";
import { isBlank } from "../cells";
import { el, errorMessage, onClick } from "../dom";
import { linkTo } from "../link";
import { state, watch, words } from "../state";
import { Dialog } from "./dialog";

const EXTENSIONS: Record<OutputFormat, string> = {
  sized: "txt",
  line: "txt",
  grid: "txt",
  csv: "csv",
  json: "json",
  fpuzzles: "json",
  svg: "svg",
};
const CLUES_ALONE: OutputFormat[] = ["line", "grid", "csv"];

export function startSharing(): void {
  onClick("#print", () => print());

  const share = new Dialog("share", () => {
    share.field("text").value = linkTo(state.puzzle.board);
    void copy(share);
  });
  share.field("copy").addEventListener("click", () => void copy(share));

  const dialog = new Dialog("export", () => preview(dialog));
  const option = (value: string): HTMLElement => {
    const element = el("option", { value });
    watch(["lang"], () => {
      element.text = `${value}: ${words().formats[value as OutputFormat]}`;
    });
    return element;
  };
  dialog.field("format").append(...Object.keys(EXTENSIONS).map(option));
  dialog.element.addEventListener("change", () => preview(dialog));
  dialog.field("copy").addEventListener("click", () => void copy(dialog));
  dialog.onSubmit(() => {
    const href = URL.createObjectURL(new Blob([dialog.field("text").value]));
    el("a", { href, download: `sudoku.${EXTENSIONS[formatIn(dialog)]}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}

function formatIn(dialog: Dialog): OutputFormat {
  return dialog.field("format").value as OutputFormat;
}

function preview(dialog: Dialog): void {
  const { puzzle, lang } = state;
  const format = formatIn(dialog);
  const text = dialog.field("text");
  try {
    text.value = convert(puzzle.board, format, { lossy: dialog.field("lossy").checked, lang });
    const dropsEntries = CLUES_ALONE.includes(format) && !isBlank(puzzle.board.entries);
    dialog.showProblem(dropsEntries ? words().entriesLeftOut : "");
  } catch (error) {
    text.value = "";
    dialog.showProblem(puzzle.board.damage ? words().mendToExport : errorMessage(error));
  }
  dialog.field("copy").disabled = dialog.field("download").disabled = text.value === "";
  dialog.showStatus("");
}

/** Where the clipboard is out of reach, the text is left selected. */
async function copy(dialog: Dialog): Promise<void> {
  const text = dialog.field("text");
  text.select();
  try {
    await navigator.clipboard.writeText(text.value);
    dialog.showStatus(words().copied);
  } catch {
    dialog.showStatus(words().copyByHand);
  }
}
