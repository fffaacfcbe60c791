// Pastes, drops, files, photos and examples, and the first screen, which offers them.

import ambiguous from "../../../examples/ambiguous.txt";
import collection from "../../../examples/collection.txt";
import faulty from "../../../examples/faulty.txt";
import jigsaw from "../../../examples/jigsaw.txt";
import killer from "../../../examples/killer.txt";
import large from "../../../examples/large.txt";
import samurai from "../../../examples/samurai.txt";
import valid from "../../../examples/valid.txt";
import { el, errorMessage, fill, find, isTyping, onClick } from "../dom";
import { openWork } from "../navigation";
import { readFiles, readText } from "../reading";
import { firstWork, offer, state, update, watch, words } from "../state";
import { save } from "../storage/saving";
import { Dialog } from "./dialog";

const EXAMPLES = { valid, faulty, ambiguous, killer, jigsaw, samurai, large, collection };
type Example = keyof typeof EXAMPLES;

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

  for (const button of document.querySelectorAll<HTMLElement>("#welcome [data-for]")) {
    button.onclick = (): void => find(`#${button.dataset.for}`).click();
  }
  watch(["work"], () => {
    find("#welcome").hidden = state.work !== firstWork;
  });

  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => event.preventDefault());
}

/**
 * Opens what was pasted or dropped. A clipboard may hold both a file and a text. A spreadsheet
 * gives its cells as text and a picture of them, and the text is better. A file manager gives only
 * the file's name as text, so there the file is used.
 */
function receive(event: Event, data: DataTransfer | null): void {
  const files = [...(data?.files ?? [])];
  const text = data?.getData("text/plain") ?? "";
  const isFile = files.length > 0 && (event.type === "drop" || !holdsBoard(text));
  if (!isFile && isTyping(event.target)) return;
  event.preventDefault();
  document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
  try {
    if (isFile) void openFiles(files);
    else openText(text);
  } catch (error) {
    update({ notice: words().cannotRead(errorMessage(error)) });
  }
}

function holdsBoard(text: string): boolean {
  try {
    const { collection, board } = readText(text).work;
    collection?.close();
    // The digits in a file's name can pass for a small, damaged board.
    return board.damage === null || text.trim().includes("\n");
  } catch {
    return false;
  }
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

function openText(text: string): void {
  const { work, notice } = readText(text);
  openWork(work, notice);
}

/**
 * The first file that can be read is shown, and the others wait in My puzzles. So does the first, if the user has
 * gone on with something else in the meantime.
 */
async function openFiles(files: File[]): Promise<void> {
  const { work, board } = state;
  const { opened, remarks } = await readFiles(files);
  const hasMovedOn =
    state.work !== work || state.board !== board || document.querySelector("dialog[open]") !== null;
  for (const other of opened.slice(hasMovedOn ? 0 : 1).toReversed()) {
    other.work.collection?.close();
    void save(other.work);
  }
  const [first] = opened;
  const lines = (...leading: (string | false)[]): string =>
    [...leading, ...remarks].filter(Boolean).join("\n");
  if (!first) update({ notice: lines() });
  else if (hasMovedOn)
    offer(lines(words().fileWaits(first.work.fileName ?? "")), words().showIt, () =>
      openWork(first.work, first.notice),
    );
  else
    openWork(
      first.work,
      lines(opened.length > 1 && words().filesOpened(opened.length), first.notice),
    );
}
