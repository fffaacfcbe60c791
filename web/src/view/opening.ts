// Pastes, drops, files, links and examples.

import ambiguous from "../../../examples/ambiguous.txt";
import collection from "../../../examples/collection.txt";
import faulty from "../../../examples/faulty.txt";
import jigsaw from "../../../examples/jigsaw.txt";
import killer from "../../../examples/killer.txt";
import large from "../../../examples/large.txt";
import valid from "../../../examples/valid.txt";
import { Collection } from "../collection";
import { el, errorMessage, fill, find, isTyping, onClick } from "../dom";
import { textIn } from "../link";
import { type Puzzle, seekPuzzle } from "../puzzle";
import { open, state, update, watch, words } from "../state";
import { Dialog } from "./dialog";

const EXAMPLES = { valid, faulty, ambiguous, killer, jigsaw, large, collection };
type Example = keyof typeof EXAMPLES;
const FILE_MEGABYTES = 256;
/** A file with no board in so many bytes is refused, before a search of all of it stalls the page. */
const PROBED_BYTES = 2_000_000;

export function startOpening(): void {
  const paste = new Dialog("paste", () => paste.field("text").select());
  paste.onSubmit(() => openText(paste.field("text").value));

  const examples = new Dialog("examples");
  examples.onSubmit(({ value }) => {
    const [name] = words().example[value as Example];
    openText(EXAMPLES[value as Example].replace(/^#.*/, `# ${name}`));
  });
  watch(["lang"], () => {
    const buttons = (Object.keys(EXAMPLES) as Example[]).map((value) => {
      const [name, about] = words().example[value];
      return el("button", { value }, el("strong", {}, name), el("span", {}, about));
    });
    fill(find("#example-list"), ...buttons);
  });

  const picker = find<HTMLInputElement>("#file");
  onClick("#open", () => picker.click());
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (file) void showingErrors(() => openFile(file));
  });

  for (const kind of ["paste", "drop"] as const) {
    document.addEventListener(kind, (event) => {
      const data = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
      const file = data?.files[0];
      const text = data?.getData("text/plain") ?? "";
      // A spreadsheet puts a picture of its cells on the clipboard, beside their text.
      const isFile = file !== undefined && (kind === "drop" || text === "");
      if (!isFile && isTyping(event.target)) return;
      event.preventDefault();
      document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
      void showingErrors(() => (isFile ? openFile(file) : openText(text)));
    });
  }
  document.addEventListener("dragover", (event) => event.preventDefault());

  addEventListener("hashchange", followLink);
  followLink();
}

function followLink(): void {
  void showingErrors(() => {
    if (textIn(location.hash) === null) return;
    openText(location.hash);
    // Otherwise a reload would open the link again, over the edits made since.
    history.replaceState(null, "", location.pathname + location.search);
  });
}

async function showingErrors(action: () => void | Promise<void>): Promise<void> {
  try {
    await action();
  } catch (error) {
    update({ notice: words().cannotRead(errorMessage(error)) });
  }
}

async function openFile(file: File): Promise<void> {
  if (file.size > FILE_MEGABYTES * 1e6) throw new Error(words().fileTooLarge(FILE_MEGABYTES));
  openBytes(new Uint8Array(await file.arrayBuffer()));
}

function openText(text: string): void {
  openBytes(new TextEncoder().encode(textIn(text) ?? text));
}

/** Throws if `bytes` hold no board that the page can show, and then keeps the present board. */
function openBytes(bytes: Uint8Array): void {
  if (bytes.length > PROBED_BYTES) firstPuzzle(bytes.subarray(0, PROBED_BYTES));
  const { puzzle, notice } = firstPuzzle(bytes);
  open(puzzle, notice);
}

function firstPuzzle(bytes: Uint8Array): { puzzle: Puzzle; notice: string } {
  const { puzzle, refusals } = seekPuzzle(new Collection(bytes, state.lang), 0);
  if (!puzzle) throw new Error(refusals[0]?.reason);
  return { puzzle, notice: words().passedOver(refusals) };
}
