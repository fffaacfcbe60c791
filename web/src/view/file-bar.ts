// The bar of an open file: its name, how many of its boards have a problem, the buttons that move
// between boards, and Save file.

import { type Board, check } from "garns";
import { hasEntriesUnderClues, isPlayedOn, withoutEntries } from "../boards";
import { settleCage } from "../caging";
import { countFilled, isBlank } from "../cells";
import { download, errorMessage, find, onClick, setText } from "../dom";
import { examine, statusOf, stopExamining } from "../file-status";
import { goToBoard } from "../navigation";
import { Runner } from "../runner";
import { state, update, watch, words } from "../state";
import type { Trouble } from "../survey";
import type { Work } from "../work";
import { saveArchive } from "./archive";

/** The name under which pasted boards are saved. */
const PASTED_FILE = "sudoku.txt";

export function startFileBar(): void {
  const number = find<HTMLInputElement>("#board-number");
  watch(
    [
      "work",
      "index",
      "board",
      "notes",
      "errata",
      "dismissed",
      "ignoresProse",
      "showsMistakes",
      "lang",
    ],
    () => {
      const { work, index, lang } = state;
      // A file that was restored from storage has not been parsed yet.
      if (work.collection && work.collection.length < 2 && !work.collection.isCounted)
        work.collection.seek(0, 1, lang);
      work.collection?.noteLength(index + 1, false);
      const isFile = work.fileName !== null || (work.collection?.length ?? 0) > 1;
      find("#file-bar").hidden = !isFile;
      number.value = String(index + 1);
      if (isFile) examine(work, showStatus).catch(showError);
      else stopExamining();
      showStatus();
    },
  );

  onClick("#previous", () => goToBoard(state.index - 1, -1));
  onClick("#next", () => goToBoard(state.index + 1, 1));
  onClick("#next-faulty", goToNextFaulty);
  number.addEventListener("focus", () => number.select());
  number.addEventListener("change", () => {
    jumpTo(number.value.trim());
    number.value = String(state.index + 1);
  });
  const saver = new Runner("saving");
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

  setText(find("#file-name"), work.name ?? work.fileName ?? words().pasted);
  find("#survey").ariaBusy = String(!isDone);
  const doubtful = work.boardsInDoubt.length;
  const unread = work.unread.length - work.dismissed.length;
  const removed = work.scans.filter((_, at) => work.notesAt(at).decision === "removed").length;
  const parts = [
    words().survey(Math.max(count - removed, 0), isDone, counts),
    doubtful > 0 && words().boardsInDoubt(doubtful),
    unread > 0 && words().unreadCount(unread),
  ];
  setText(find("#survey"), parts.filter(Boolean).join(", "));
  find("#stepper").hidden = length < 2;
  setText(find("#board-total"), words().ofTotal(total));
  setText(find("#position"), `${index + 1} ${words().ofTotal(total)}`);
  // A button that became disabled would drop the keyboard's focus.
  find("#previous").ariaDisabled = String(index === 0);
  find("#next").ariaDisabled = String(index + 1 === length && isCounted);
  find("#next-faulty").ariaDisabled = String(troubles.size + doubtful === 0);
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
  const all = [...statusOf(work).troubles.keys(), ...work.boardsInDoubt].sort((a, b) => a - b);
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
  const isPlayersOwn = isPlayedOn(state.board) || state.work.doubts.length > 0;
  return isPlayersOwn && check(withoutEntries(state.board)).valid;
}

/** Whether the user typed entries or marks that the file has no place for. A solution is no such place. */
function hasUnwrittenPlay(board: Board, original: Board): boolean {
  const hasNewEntries =
    !isBlank(board.entries) && (isBlank(original.entries) || playsOverSolution(board, original));
  return (
    isPlayedOn(board) &&
    (hasNewEntries || (board.marks !== undefined && original.marks === undefined))
  );
}

/** A solution may be mended, but one that has lost digits or has become worse is being played on. */
function playsOverSolution(board: Board, original: Board): boolean {
  const faults = ({ entries }: Board): number => check({ ...board, entries }).findings.length;
  return (
    hasEntriesUnderClues(original) &&
    (countFilled(board.entries) < countFilled(original.entries) || faults(board) > faults(original))
  );
}

/** A file that was packed with gzip is saved as plain text. */
function nameToSave({ fileName }: Work): string {
  return fileName?.replace(/\.gz$/i, "") ?? PASTED_FILE;
}

async function saveFile(saver: Runner): Promise<void> {
  settleCage();
  const { work } = state;
  const { collection, edits } = work;
  if (!collection) return;
  if (work.scans.length > 0) return saveArchive(saver, "text");
  const changes = [...edits].map(([index, board]) => {
    return { index, board, original: collection.seek(index, 1, state.lang).found?.board ?? board };
  });
  const written = changes.map(({ index, board, original }): [number, Board] => [
    index,
    playsOverSolution(board, original) ? withoutEntries(board) : board,
  ]);
  const { text, unwritten } = await saver.run("revise", collection.bytes, written, {
    lang: state.lang,
  });
  download(text, nameToSave(work));
  const numbers = unwritten.map((index) => index + 1);
  const remarks = [
    numbers.length > 0 && words().unwritten(numbers),
    changes.some(({ board, original }) => hasUnwrittenPlay(board, original)) &&
      words().entriesNotInFile,
  ];
  update({ notice: remarks.filter(Boolean).join("\n") });
}
