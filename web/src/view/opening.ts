// Pastes, drops, files, photos, links and examples.

import { convert } from "garns";
import ambiguous from "../../../examples/ambiguous.txt";
import collection from "../../../examples/collection.txt";
import faulty from "../../../examples/faulty.txt";
import jigsaw from "../../../examples/jigsaw.txt";
import killer from "../../../examples/killer.txt";
import large from "../../../examples/large.txt";
import samurai from "../../../examples/samurai.txt";
import valid from "../../../examples/valid.txt";
import { isPicture } from "../../package/dist/engine.js";
import { Collection } from "../collection";
import { el, errorMessage, fill, find, isTyping, onClick } from "../dom";
import { textIn } from "../link";
import { openWork } from "../navigation";
import { state, update, watch, words } from "../state";
import { save } from "../storage/saving";
import { Work } from "../work";
import { Dialog } from "./dialog";
import { scanPicture } from "./scanning";

const EXAMPLES = { valid, faulty, ambiguous, killer, jigsaw, samurai, large, collection };
type Example = keyof typeof EXAMPLES;
const FILE_MEGABYTES = 256;
/**
 * A larger file is refused if its first this many bytes hold no board, since searching all of it
 * would freeze the page.
 */
const PROBED_BYTES = 2_000_000;
/** This many bytes tell a picture from a text. */
const HEAD_BYTES = 1024;
/** Further failures in one picture or PDF are only counted. */
const FAILURES_LISTED = 5;

export function startOpening(): void {
  const paste = new Dialog("paste", () => paste.field("text").select());
  paste.onSubmit(() => openText(paste.field("text").value));

  const examples = new Dialog("examples");
  examples.onSubmit(({ value }) => openText(exampleText(value as Example)));
  watch(["lang"], () => {
    const buttons = (Object.keys(EXAMPLES) as Example[]).map((value) => {
      const [name, about] = words().example[value];
      return el("button", { value }, el("strong", {}, name), el("span", {}, about));
    });
    fill(find("#example-list"), ...buttons);
  });

  startPicker("#open", find("#file"));
  startPicker("#photo", find("#camera"));

  for (const kind of ["paste", "drop"] as const) {
    document.addEventListener(kind, (event) => {
      const data = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
      const files = [...(data?.files ?? [])];
      const text = data?.getData("text/plain") ?? "";
      // A spreadsheet puts a picture of its cells on the clipboard, beside their text.
      const isFile = files.length > 0 && (kind === "drop" || text === "");
      if (!isFile && isTyping(event.target)) return;
      event.preventDefault();
      document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
      if (isFile) void openFiles(files);
      else showingErrors(() => openText(text));
    });
  }
  document.addEventListener("dragover", (event) => event.preventDefault());

  addEventListener("hashchange", followLink);
  followLink();
}

function startPicker(button: string, picker: HTMLInputElement): void {
  onClick(button, () => picker.click());
  picker.addEventListener("change", () => {
    const files = [...(picker.files ?? [])];
    picker.value = "";
    void openFiles(files);
  });
}

/** An example, with its title or its labels in the page's language. */
function exampleText(example: Example): string {
  const text = EXAMPLES[example].replace(/^#.*/, `# ${words().example[example][0]}`);
  const labels = [...words().collectionLabels];
  return example === "collection" ? text.replace(/ .+/g, () => ` ${labels.shift()}`) : text;
}

function followLink(): void {
  showingErrors(() => {
    if (textIn(location.hash) === null) return;
    openText(location.hash);
    // The link is removed from the address, so that a reload does not open it again. If the browser
    // cannot save, the link stays, since a reload would otherwise lose the puzzle.
    if (state.isSaved) history.replaceState(null, "", location.pathname + location.search);
  });
}

function showingErrors(action: () => void): void {
  try {
    action();
  } catch (error) {
    update({ notice: words().cannotRead(errorMessage(error)) });
  }
}

/** The first file that can be read is shown, and the others wait in My puzzles. */
async function openFiles(files: File[]): Promise<void> {
  const opened: Opened[] = [];
  const failures: string[] = [];
  for (const file of files) {
    try {
      opened.push(await readFile(file));
    } catch (error) {
      failures.push(words().cannotReadFile(file.name, errorMessage(error)));
    }
  }
  const [first, ...others] = opened;
  for (const { work } of others.toReversed()) {
    work.collection?.close();
    void save(work);
  }
  const remarks = [others.length > 0 && words().filesOpened(opened.length), first?.notice];
  const notice = [...remarks, ...failures].filter(Boolean).join("\n");
  if (first) openWork(first.work, notice);
  else update({ notice });
}

/** A new work, and what there is to say about the boards that it cannot show. */
interface Opened {
  work: Work;
  notice: string;
}

async function readFile(file: File): Promise<Opened> {
  if (file.size > FILE_MEGABYTES * 1e6) throw new Error(words().fileTooLarge(FILE_MEGABYTES));
  const contents = await file.arrayBuffer().catch(() => null);
  if (!contents) throw new Error(words().fileUnreadable);
  const bytes = new Uint8Array(contents);
  const read = isPicture(bytes.subarray(0, HEAD_BYTES)) ? readPicture : readBytes;
  return read(bytes, file.name);
}

/**
 * Scans a picture, and stores its boards as text in the sized format, which can hold any later
 * edit.
 */
async function readPicture(bytes: Uint8Array, fileName: string): Promise<Opened> {
  const { scans, failures } = await scanPicture(bytes, fileName);
  const reasons = failures.map(({ page, reason }) =>
    page ? words().onPage(page, reason) : reason,
  );
  const unlisted = reasons.splice(FAILURES_LISTED).length;
  if (unlisted > 0) reasons.push(words().andMore(unlisted));
  if (scans.length === 0) throw new Error(reasons.join("\n"));
  const text = scans.map(({ board }) => convert(board, "sized")).join("\n");
  const { work } = readBytes(new TextEncoder().encode(text), fileName);
  work.scans = scans;
  work.chooseMode();
  return { work, notice: reasons.length > 0 ? words().partlyScanned(reasons.join("\n")) : "" };
}

function openText(text: string): void {
  const { work, notice } = readBytes(new TextEncoder().encode(textIn(text) ?? text), null);
  openWork(work, notice);
}

/** Throws if `bytes` hold no board that the page can show. */
function readBytes(bytes: Uint8Array, fileName: string | null): Opened {
  if (bytes.length > PROBED_BYTES) {
    readBytes(bytes.subarray(0, PROBED_BYTES), null).work.collection?.close();
  }
  const collection = new Collection(bytes);
  const { found, refusals } = collection.seek(0, 1, state.lang);
  if (!found) throw new Error(refusals[0]?.reason);
  return { work: new Work(found, collection, fileName), notice: words().passedOver(refusals) };
}
