// Links and exports.

import { type Board, convert, type OutputFormat } from "garns";
import { hasEntries, isPlayedOn, withoutEntries } from "../boards";
import { download, el, errorMessage, find } from "../dom";
import { FORMATS } from "../formats";
import { linkTo } from "../link";
import { state, watch, words } from "../state";
import { Dialog } from "./dialog";
import { sentence } from "./suggestions";

export function startSharing(): void {
  const share = new Dialog("share", () => showLink(share));
  share.element.addEventListener("change", () => showLink(share));
  share.field("copy").addEventListener("click", () => void copy(share));

  const dialog = new Dialog("export", () => preview(dialog));
  dialog.field("format").append(...Object.keys(FORMATS).map(formatOption));
  dialog.element.addEventListener("change", () => preview(dialog));
  dialog.field("copy").addEventListener("click", () => void copy(dialog));
  dialog.onSubmit(() => {
    download(dialog.field("text").value, `sudoku.${FORMATS[formatIn(dialog)].extension}`);
  });
}

/** The board, with or without its entries. The dialog asks only if there are any. */
function chosenBoard(dialog: Dialog): Board {
  const entries = dialog.field("entries");
  (entries.parentElement as HTMLElement).hidden = !hasEntries(state.board);
  return entries.checked ? state.board : withoutEntries(state.board);
}

function showLink(dialog: Dialog): void {
  dialog.field("text").value = linkTo(chosenBoard(dialog));
  void copy(dialog);
}

function formatOption(value: string): HTMLElement {
  const option = el("option", { value });
  watch(["lang"], () => {
    option.text = `${value}: ${FORMATS[value as OutputFormat].purpose[state.lang]}`;
  });
  return option;
}

function formatIn(dialog: Dialog): OutputFormat {
  return dialog.field("format").value as OutputFormat;
}

function preview(dialog: Dialog): void {
  const { lang, work, index } = state;
  const board = chosenBoard(dialog);
  const isOneOfMany = (work.collection?.length ?? 0) > 1;
  find("#export-scope").textContent = isOneOfMany ? words().exportsOne(index + 1) : "";
  const format = formatIn(dialog);
  const text = dialog.field("text");
  try {
    const dropsEntries = !FORMATS[format].holdsEntries && isPlayedOn(board);
    const warnings = dropsEntries ? [words().entriesLeftOut] : [];
    const onWarning = (warning: string): void => void warnings.push(sentence(warning));
    text.value = convert(board, format, { lossy: dialog.field("lossy").checked, lang, onWarning });
    dialog.showProblem(warnings.join(" "));
  } catch (error) {
    text.value = "";
    dialog.showProblem(board.damage ? words().mendToExport : errorMessage(error));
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
