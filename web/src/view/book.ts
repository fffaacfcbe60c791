// The Book dialog, which prints all the puzzles of the open file.

import type { Board, BookOptions, Paper } from "garns";
import { MOST_PUZZLES, type PreparedBook } from "../book";
import { fill, find, typeset } from "../dom";
import { Runner } from "../runner";
import { state, update, words } from "../state";
import type { Work } from "../work";
import { Dialog } from "./dialog";

/** Further remarks are only counted. */
const REMARKS_LISTED = 5;

export function startBook(): void {
  const runner = new Runner();
  const dialog = new Dialog("book");
  dialog.element.addEventListener("close", () => runner.cancel());
  runner.onProgress = ({ count }): void => {
    dialog.showStatus(
      words().progress(count, Math.min(state.work.collection?.length ?? 1, MOST_PUZZLES)),
    );
  };
  dialog.onSubmit(async () => {
    dialog.showStatus(words().working);
    const { work } = state;
    const book = await runner.run(
      "prepareBook",
      work.collection?.bytes ?? null,
      editsOf(work),
      optionsIn(dialog),
    );
    if (book.pages.length === 0) throw new Error(`${words().noPuzzleForBook} ${remarks(book)}`);
    const pages = find("#book-pages");
    pages.dataset.paper = dialog.field("paper").value;
    fill(pages, ...book.pages.map(pageOf));
    dialog.element.close();
    update({ notice: remarks(book) });
    document.body.classList.add("prints-book");
    print();
  });
  addEventListener("afterprint", () => {
    document.body.classList.remove("prints-book");
    fill(find("#book-pages"));
  });
}

function editsOf(work: Work): [number, Board | null][] {
  if (!work.collection) return [[0, work.board]];
  // The answers that a magazine prints are known not to be puzzles, so they go without a remark.
  const removed = [...work.scans.keys()].filter(
    (index) => work.scans[index]?.answer || work.notesAt(index).decision === "removed",
  );
  return [...work.edits, ...removed.map((index): [number, null] => [index, null])];
}

function optionsIn(dialog: Dialog): BookOptions {
  return {
    title: dialog.field("title").value,
    titlePage: dialog.field("title-page").checked,
    paper: dialog.field("paper").value as Paper,
    binding: dialog.field("binding").valueAsNumber,
    perPage: (Number(dialog.field("per-page").value) || undefined) as BookOptions["perPage"],
    answers: dialog.field("answers").checked,
    symbols: dialog.field("symbols").value.trim() || undefined,
    ignoreProse: state.ignoresProse,
    lang: state.lang,
  };
}

function remarks({ remarks, isCut }: PreparedBook): string {
  const say = words();
  const listed = remarks
    .slice(0, REMARKS_LISTED)
    .map(({ position, message, isLeftOut }) =>
      (isLeftOut ? say.leftOutOfBook : say.aboutBoard)(position, typeset(message)),
    );
  const rest = remarks.length - REMARKS_LISTED;
  return [...listed, rest > 0 && say.andMore(rest), isCut && say.bookIsCut(MOST_PUZZLES)]
    .filter(Boolean)
    .join("\n");
}

/** The library measures a page in points. */
function pageOf(svg: string): Element {
  const page = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  for (const length of ["width", "height"])
    page.setAttribute(length, `${page.getAttribute(length)}pt`);
  return page;
}
