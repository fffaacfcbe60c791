// Links and exports.

import type { Board, OutputFormat } from "garns";
import { hasEntries, isPlayedOn, withoutEntries } from "../boards";
import { download, el, errorMessage, find } from "../dom";
import { FORMATS as TEXT_FORMATS } from "../formats";
import { linkTo } from "../link";
import { Runner } from "../runner";
import { state, watch, words } from "../state";
import { en } from "../words/en";
import { es } from "../words/es";
import { Dialog } from "./dialog";
import { sentence } from "./suggestions";

/** The browser makes a PNG from the library's SVG. */
const FORMATS = {
  ...TEXT_FORMATS,
  png: { extension: "png", holdsEntries: true, purpose: { en: en.pngPurpose, es: es.pngPurpose } },
};
type Format = keyof typeof FORMATS;
/** A PNG has this many pixels for each unit of the SVG. */
const PNG_SCALE = 2;

const runner = new Runner();

export function startSharing(): void {
  const share = new Dialog("share", () => showLink(share));
  share.element.addEventListener("change", () => showLink(share));
  share.field("copy").addEventListener("click", () => void copy(share));

  const dialog = new Dialog("export", () => void preview(dialog));
  dialog.element.addEventListener("close", () => runner.cancel());
  dialog.field("format").append(...Object.keys(FORMATS).map(formatOption));
  dialog.element.addEventListener("change", () => void preview(dialog));
  dialog.field("copy").addEventListener("click", () => void copy(dialog));
  dialog.onSubmit(async () => {
    const [format, text] = [formatIn(dialog), dialog.field("text").value];
    download(format === "png" ? await pngOf(text) : text, `sudoku.${FORMATS[format].extension}`);
  });
}

async function pngOf(svg: string): Promise<Blob> {
  const picture = el("img", {
    src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })),
  });
  await picture.decode().finally(() => URL.revokeObjectURL(picture.src));
  const canvas = new OffscreenCanvas(PNG_SCALE * picture.width, PNG_SCALE * picture.height);
  canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** Warns of doubtful cells, since a link or an export shows them as if they were certain. */
function warningOfDoubts(): string[] {
  const { doubts } = state.work;
  return doubts.length > 0 ? [words().sharesGuesses(doubts.length)] : [];
}

/** The board, with or without its entries. The dialog asks only if there are any. */
function chosenBoard(dialog: Dialog): Board {
  const entries = dialog.field("entries");
  (entries.parentElement as HTMLElement).hidden = !hasEntries(state.board);
  return entries.checked ? state.board : withoutEntries(state.board);
}

function showLink(dialog: Dialog): void {
  dialog.field("text").value = linkTo(chosenBoard(dialog));
  dialog.showProblem(warningOfDoubts().join(""));
  void copy(dialog);
}

function formatOption(value: string): HTMLElement {
  const option = el("option", { value });
  watch(["lang"], () => {
    const { purpose, extension } = FORMATS[value as Format];
    option.text = `${sentence(purpose[state.lang]).slice(0, -1)} (.${extension})`;
  });
  return option;
}

function formatIn(dialog: Dialog): Format {
  return dialog.field("format").value as Format;
}

async function preview(dialog: Dialog): Promise<void> {
  const { lang, work, index } = state;
  const board = chosenBoard(dialog);
  const isOneOfMany = (work.collection?.length ?? 0) > 1;
  find("#export-scope").textContent = isOneOfMany ? words().exportsOne(index + 1) : "";
  const format = formatIn(dialog);
  showText(dialog, "");
  dialog.showStatus(words().working);
  try {
    const to: OutputFormat = format === "png" ? "svg" : format;
    const [text, losses] = await runner.run("convert", board, to, {
      lossy: dialog.field("lossy").checked,
      lang,
    });
    const dropsEntries = !FORMATS[format].holdsEntries && isPlayedOn(board);
    const warnings = [
      ...warningOfDoubts(),
      ...(dropsEntries ? [words().entriesLeftOut] : []),
      ...losses.map(sentence),
    ];
    showText(dialog, text);
    dialog.showProblem(warnings.join(" "));
  } catch (error) {
    dialog.showProblem(board.damage ? words().mendToExport : errorMessage(error));
  }
  dialog.field("text").ariaBusy = "false";
  dialog.showStatus("");
}

function showText(dialog: Dialog, text: string): void {
  const isPng = formatIn(dialog) === "png";
  Object.assign(dialog.field("text"), {
    value: text,
    hidden: isPng,
    ariaBusy: String(text === ""),
  });
  dialog.field("copy").disabled = text === "" || isPng;
  dialog.field("download").disabled = text === "";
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
