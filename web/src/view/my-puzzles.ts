// The list of everything that the user has opened or made.

import { emptyBoard } from "garns";
import { hasEntries, isUnset } from "../boards";
import { countFilled } from "../cells";
import { el, fill, find } from "../dom";
import { returnTo } from "../navigation";
import { state, words } from "../state";
import { deleteWork, loadWork, savedWorks } from "../storage/saving";
import { type SavedWork, Work } from "../work";
import { titleOf } from "./caption";
import { Dialog } from "./dialog";

export function startMyPuzzles(): void {
  const dialog = new Dialog("my-puzzles", () => void showList(dialog));
  dialog.onSubmit(async ({ value: id }) => {
    const work = await loadWork(id).catch(() => undefined);
    if (!work) throw new Error(words().notRestored);
    returnTo(work);
  });
}

async function showList(dialog: Dialog): Promise<void> {
  const works = (await savedWorks()).filter(holdsSomething);
  fill(find("#work-list"), ...works.map((work) => row(work, dialog)));
  find("#no-works").hidden = works.length > 0;
}

/** A board that was made with New and never typed on is not worth listing. */
function holdsSomething({ board, fileName, edits, index }: SavedWork): boolean {
  const isEmpty = isUnset(board) && !hasEntries(board) && !board.damage && board.title === null;
  return !isEmpty || fileName !== null || index > 0 || edits.length > 1;
}

function row(work: SavedWork, dialog: Dialog): HTMLElement {
  const { id, board, fileName, changedAt } = work;
  const title = fileName ?? titleOf(board);
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  const date = new Date(changedAt).toLocaleString(state.lang, style);
  const counts = words().contents(countFilled(board.clues), board.cages.length, filledIn(work));
  const place = work.index > 0 ? `${words().atBoard(work.index + 1)} · ` : "";
  const open = el(
    "button",
    { value: id, ariaCurrent: id === state.work.id ? "true" : null },
    el("strong", {}, title),
    el("span", {}, `${place}${counts} · ${date}`),
  );
  return el("li", {}, open, deleteButton(id, title, dialog));
}

function filledIn({ board }: SavedWork): number {
  const open = board.entries.map((row, r) => row.filter((_, c) => !board.clues[r]?.[c]));
  return countFilled(open);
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
  find("[data-close]", dialog.element).focus();
}
