// Links, exports and print.

import { convert, type OutputFormat } from "garns";
import { isBlank } from "../cells";
import { el, find, onClick, reasonOf } from "../dom";
import { linkTo } from "../link";
import { sourceOf } from "../puzzle";
import { state, words } from "../state";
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
    share.field("text").value = linkTo(state.puzzle);
    void copy(share);
  });
  share.field("copy").addEventListener("click", () => void copy(share));

  const dialog = new Dialog("export", () => preview(dialog));
  dialog.field("format").append(...Object.keys(EXTENSIONS).map((name) => el("option", {}, name)));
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
  const [format, text] = [formatIn(dialog), dialog.field("text")];
  try {
    text.value = convert(sourceOf(puzzle), format, { lossy: dialog.field("lossy").checked, lang });
    const dropsEntries = CLUES_ALONE.includes(format) && !isBlank(puzzle.board.entries);
    dialog.complain(dropsEntries ? words().entriesLeftOut : "");
  } catch (error) {
    text.value = "";
    dialog.complain(reasonOf(error));
  }
  dialog.field("copy").disabled = dialog.field("download").disabled = text.value === "";
  find(".done", dialog.element).textContent = "";
}

/** Where the clipboard is out of reach, the text is left selected. */
async function copy(dialog: Dialog): Promise<void> {
  const [text, done] = [dialog.field("text"), find(".done", dialog.element)];
  text.select();
  try {
    await navigator.clipboard.writeText(text.value);
    done.textContent = words().copied;
  } catch {
    done.textContent = words().copyByHand;
  }
}
