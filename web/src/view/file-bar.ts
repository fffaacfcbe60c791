// The bar of an open file: its name, how many of its boards have a problem, the buttons that move
// between boards, and Save file.

import { check } from "garns";
import { isPlayedOn, withoutEntries } from "../boards";
import { settleCage } from "../caging";
import { isBlank } from "../cells";
import { download, errorMessage, find, onClick, setText } from "../dom";
import { examine, statusOf, stopExamining } from "../file-status";
import { report } from "../findings";
import { goToBoard } from "../navigation";
import { Runner } from "../runner";
import { state, update, watch, words } from "../state";
import type { Trouble } from "../survey";
import type { Work } from "../work";

/** The name under which pasted boards are saved. */
const PASTED_FILE = "sudoku.txt";

export function startFileBar(): void {
  const number = find<HTMLInputElement>("#board-number");
  watch(["work", "index", "board", "confirmed", "ignoresProse", "lang"], () => {
    const { work, index, lang } = state;
    // A file that was restored from storage has not been parsed yet.
    if (work.collection?.length === 0) work.collection.seek(0, 1, lang);
    work.collection?.noteLength(index + 1, false);
    const isFile = work.fileName !== null || (work.collection?.length ?? 0) > 1;
    find("#file-bar").hidden = !isFile;
    number.value = String(index + 1);
    if (isFile) examine(work, showStatus).catch(showError);
    else stopExamining();
    showStatus();
  });

  onClick("#previous", () => goToBoard(state.index - 1, -1));
  onClick("#next", () => goToBoard(state.index + 1, 1));
  onClick("#next-faulty", goToNextFaulty);
  number.addEventListener("focus", () => number.select());
  number.addEventListener("change", () => {
    jumpTo(number.value.trim());
    number.value = String(state.index + 1);
  });
  const saver = new Runner();
  onClick("#save-file", () => void saveFile(saver).catch(showError));
}

function showError(error: unknown): void {
  update({ notice: errorMessage(error) });
}

function showStatus(): void {
  const { work, index } = state;
  if (!work.collection) return;
  const { length, isCounted } = work.collection;
  const { troubles, count, isDone } = statusOf(work);
  const counts: Record<Trouble, number> = { faulty: 0, unsound: 0, unproved: 0 };
  for (const trouble of troubles.values()) counts[trouble] += 1;
  const total = `${length}${isCounted ? "" : "+"}`;

  setText(find("#file-name"), work.fileName ?? words().pasted);
  find("#survey").ariaBusy = String(!isDone);
  const doubtful = boardsInDoubt(work).length;
  const doubts = doubtful > 0 ? `, ${words().boardsInDoubt(doubtful)}` : "";
  setText(find("#survey"), words().survey(count, isDone, counts) + doubts);
  find("#stepper").hidden = length < 2;
  setText(find("#board-total"), words().ofTotal(total));
  setText(find("#position"), `${index + 1} ${words().ofTotal(total)}`);
  // A button that became disabled would drop the keyboard's focus.
  find("#previous").ariaDisabled = String(index === 0);
  find("#next").ariaDisabled = String(index + 1 === length && isCounted);
  find("#next-faulty").ariaDisabled = String(troubles.size + doubtful === 0);
}

/**
 * The positions of the scanned boards that still have doubtful cells, or that are doubtful as a
 * whole, as on a damaged page.
 */
function boardsInDoubt(work: Work): number[] {
  return work.scans.flatMap(({ reason }, index) =>
    reason.en !== null || work.doubtsAt(index).length > 0 ? [index] : [],
  );
}

function jumpTo(typed: string): void {
  const { collection } = state.work;
  const number = /^\d+$/.test(typed) ? Number(typed) : 0;
  const isBeyond = collection?.isCounted && number > collection.length;
  if (number > 0 && !isBeyond) goToBoard(number - 1, 1);
  if (state.index !== number - 1 && (number === 0 || isBeyond || state.notice === "")) {
    update({ notice: words().noSuchBoard(typed) });
  }
}

/**
 * Goes to the next board with a problem, wrapping round at the end. The mode becomes entries or
 * clues, whichever is at fault.
 */
function goToNextFaulty(): void {
  const { work, index, lang } = state;
  const all = [...statusOf(work).troubles.keys(), ...boardsInDoubt(work)].sort((a, b) => a - b);
  const inTurn = [...all.filter((at) => at > index), ...all.filter((at) => at <= index)];
  const refusals = [];
  for (const at of inTurn) {
    const refusal = work.collection?.seek(at, 1, lang).refusals[0];
    if (!refusal) {
      goToBoard(at, 1);
      update({ mode: areEntriesAtFault() ? "entries" : "clues" });
      break;
    }
    refusals.push(refusal);
  }
  update({ notice: words().passedOver(refusals) });
}

function areEntriesAtFault(): boolean {
  return !report().valid && check(withoutEntries(state.board)).valid;
}

/** Whether the user typed entries or marks on a board that has none in the file. */
function hasUnwrittenEntries({ collection, edits }: Work): boolean {
  return [...edits].some(([index, board]) => {
    if (!isPlayedOn(board)) return false;
    const original = collection?.seek(index, 1, state.lang).found?.board;
    if (!original) return false;
    const hasNewEntries = !isBlank(board.entries) && isBlank(original.entries);
    return hasNewEntries || (board.marks !== undefined && original.marks === undefined);
  });
}

/** The name for Save file. A picture's boards are saved as text, so `.txt` is added to its name. */
function nameToSave({ fileName, scans }: Work): string {
  if (fileName === null) return PASTED_FILE;
  // A file that was packed with gzip is saved as plain text.
  return scans.length > 0 ? `${fileName}.txt` : fileName.replace(/\.gz$/i, "");
}

async function saveFile(saver: Runner): Promise<void> {
  settleCage();
  const { work } = state;
  const { collection, edits } = work;
  if (!collection) return;
  const { text, unwritten } = await saver.run("revise", collection.bytes, [...edits], {
    lang: state.lang,
  });
  download(text, nameToSave(work));
  const numbers = unwritten.map((index) => index + 1);
  const remarks = [
    numbers.length > 0 && words().unwritten(numbers),
    hasUnwrittenEntries(work) && words().entriesNotInFile,
  ];
  update({ notice: remarks.filter(Boolean).join("\n") });
}
