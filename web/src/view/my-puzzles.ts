// The list of everything that the user has opened or made.

import { type Board, emptyBoard } from "garns";
import { holdsSomething, isUnset } from "../boards";
import { allCells, countFilled, extentOf, valueAt } from "../cells";
import { download, el, errorMessage, fill, find, setText } from "../dom";
import { returnTo } from "../navigation";
import { state, words } from "../state";
import { backUp, restore } from "../storage/backup";
import { deleteWork, loadWork, save, savedWorks } from "../storage/saving";
import { type SavedWork, Work } from "../work";
import { nameOfWork } from "./caption";
import { Dialog } from "./dialog";

/** The side of a preview, in pixels. It is shown at half that size. */
const PREVIEW = 112;

export function startMyPuzzles(): void {
  const dialog = new Dialog("my-puzzles", () => void showList(dialog));
  dialog.onSubmit(async ({ value: id }) => returnTo(await loaded(id)));

  const showFailure = (error: unknown): void => dialog.showProblem(errorMessage(error));
  dialog.field("back-up").onclick = (): void => void saveBackup(dialog).catch(showFailure);
  const picker = dialog.field("backup");
  dialog.field("restore").onclick = (): void => picker.click();
  picker.onchange = (): void => {
    const file = picker.files?.[0];
    if (file) restoreFrom(file, dialog).catch(showFailure);
    picker.value = "";
  };
}

/** A part of My puzzles is still worth a backup, since this tab may have the only copy of it. */
async function saveBackup(dialog: Dialog): Promise<void> {
  const { works, isAll } = await savedWorks();
  const today = new Date().toISOString().slice(0, 10);
  download(await backUp(works), `garns-${today}${isAll ? "" : "-partial"}.json`);
  dialog.showProblem(isAll ? "" : words().storageUnreadable);
}

async function restoreFrom(file: File, dialog: Dialog): Promise<void> {
  dialog.showProblem("");
  dialog.showStatus(await restore(new Uint8Array(await file.arrayBuffer())));
  await showList(dialog);
}

async function loaded(id: string): Promise<Work> {
  const work = await loadWork(id).catch(() => undefined);
  if (!work) throw new Error(words().notRestored);
  return work;
}

async function showList(dialog: Dialog): Promise<void> {
  const { works: all, isAll } = await savedWorks();
  const works = all.filter(isWorthListing);
  fill(find("#work-list"), ...works.map((work) => row(work, dialog)));
  find("#no-works").hidden = works.length > 0 || !isAll;
  if (!isAll) dialog.showProblem(words().storageUnreadable);
  // The focus may have been on a row of the old list.
  if (dialog.element.open && !dialog.element.contains(document.activeElement))
    find("[data-close]", dialog.element).focus();
}

function isWorthListing({ board, fileName, edits, index }: SavedWork): boolean {
  return holdsSomething(board) || fileName !== null || index > 0 || edits.length > 1;
}

function row(work: SavedWork, dialog: Dialog): HTMLElement {
  const { id, board, changedAt, index } = work;
  const say = words();
  const title = nameOfWork(work);
  const date = new Date(changedAt).toLocaleString(state.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const [count, isAll] = work.length;
  const place =
    count > 1 && `${say.atBoard(index + 1)} ${say.ofTotal(`${count}${isAll ? "" : "+"}`)}`;
  const empty = allCells(board).filter((cell) => !valueAt(board.clues, cell));
  const filled = empty.filter((cell) => valueAt(board.entries, cell)).length;
  const facts = [
    place,
    say.contents(countFilled(board.clues), board.cages.length),
    !isUnset(board) && say.filledIn(filled, empty.length),
    date,
  ];
  const open = el(
    "button",
    { value: id, ariaCurrent: id === state.work.id ? "true" : null },
    preview(board),
    el("strong", {}, title),
    el("span", {}, facts.filter(Boolean).join(" · ")),
  );
  const rename = el("button", { type: "button", ariaLabel: `${say.rename} ${title}` }, say.rename);
  rename.onclick = (): void => startRenaming(open, work, dialog);
  return el("li", {}, open, rename, deleteButton(id, title, dialog));
}

/** The pattern of a board's clues and entries. */
function preview(board: Board): HTMLElement {
  const canvas = el("canvas", { width: PREVIEW, height: PREVIEW, ariaHidden: "true" });
  const { rows, columns } = extentOf(board);
  const side = PREVIEW / Math.max(rows, columns);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  for (const cell of allCells(board)) {
    const unlessClue = valueAt(board.entries, cell) ? "#5b8def" : "#d9d4c7";
    context.fillStyle = valueAt(board.clues, cell) ? "#555a66" : unlessClue;
    context.fillRect((cell.col - 1) * side, (cell.row - 1) * side, side - 1, side - 1);
  }
  return canvas;
}

/** Puts a field in place of the row's button. Enter, or leaving the field, saves the name. */
function startRenaming(open: HTMLElement, saved: SavedWork, dialog: Dialog): void {
  const field = el("input", {
    value: nameOfWork(saved),
    maxLength: 100,
    ariaLabel: words().rename,
  });
  field.onkeydown = (event): void => {
    if (event.key === "Escape") field.value = nameOfWork(saved);
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.preventDefault();
    field.blur();
  };
  field.onblur = (): void => {
    rename(saved, field.value.trim()).then(
      () => showList(dialog),
      (error) => dialog.showProblem(errorMessage(error)),
    );
  };
  open.replaceWith(field);
  field.focus();
  field.select();
}

async function rename(saved: SavedWork, name: string): Promise<void> {
  if (name === nameOfWork(saved)) return;
  const work = await loaded(saved.id);
  work.name = name || null;
  await save(work);
  if (work === state.work) setText(find("#file-name"), nameOfWork(work));
}

/** The first click asks, and the second deletes. */
function deleteButton(id: string, title: string, dialog: Dialog): HTMLElement {
  const button = el("button", { type: "button" });
  let isAsking = false;

  function setAsking(asks: boolean): void {
    isAsking = asks;
    button.textContent = asks ? words().reallyDelete : words().delete;
    button.ariaLabel = `${button.textContent} ${title}`;
    button.classList.toggle("problem", asks);
  }

  setAsking(false);
  button.onblur = (): void => setAsking(false);
  button.onclick = ({ detail: clicks }): void => {
    if (!isAsking) setAsking(true);
    // The second click of a double click does not count as a confirmation.
    else if (clicks < 2) remove(id, dialog).catch(() => dialog.showProblem(words().notDeleted));
  };
  return button;
}

async function remove(id: string, dialog: Dialog): Promise<void> {
  if (id === state.work.id) returnTo(Work.of(emptyBoard()));
  await deleteWork(id);
  await showList(dialog);
}
