// The Book dialog, which prints all the puzzles of the open file, numbered and graded, with their
// answers at the back.

import { type Book, type BookPuzzle, MOST_PUZZLES } from "../book";
import { el, fill, find } from "../dom";
import { Runner } from "../runner";
import { state, update, words } from "../state";
import { Dialog } from "./dialog";

/** Answers of up to this side are printed twelve to a page. */
const LARGEST_SMALL_ANSWER = 9;
/** Overlapping grids of more rows or columns than this need a page to themselves. */
const LARGEST_SMALL_LAYOUT = 12;

export function startBook(): void {
  const runner = new Runner();
  const dialog = new Dialog("book");
  dialog.element.addEventListener("close", () => runner.cancel());
  dialog.onSubmit(async () => {
    dialog.showStatus(words().working);
    const { collection, edits, board } = state.work;
    const book = await runner.run(
      "prepareBook",
      collection?.bytes ?? null,
      collection ? [...edits] : [[0, board]],
      { symbols: dialog.field("symbols").value.trim() || undefined, lang: state.lang },
    );
    if (book.puzzles.length === 0) throw new Error(words().noPuzzleForBook);
    layOut(book.puzzles, dialog);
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

function remarks({ leftOut, sameSolutions, isCut }: Book): string {
  const all = [
    leftOut.length > 0 && words().leftOutOfBook(leftOut),
    isCut && words().bookIsCut(MOST_PUZZLES),
    ...sameSolutions.map(([number, first]) => words().sameSolution(number, first)),
  ];
  return all.filter(Boolean).join("\n");
}

function layOut(puzzles: BookPuzzle[], dialog: Dialog): void {
  const perPage = Number(dialog.field("per-page").value);
  const [pages, answerPages]: [HTMLElement[], HTMLElement[]] = [[], []];
  let number = 0;
  for (const run of runsOfOneKind(puzzles)) {
    const [figures, answers]: [HTMLElement[], HTMLElement[]] = [[], []];
    for (const { picture, answer, title, grade } of run) {
      figures.push(figure(picture, ++number, title, grade ? words()[grade] : ""));
      answers.push(figure(answer, number, "", ""));
    }
    const count = run.some(needsWholePage) ? 1 : perPage;
    const areSmall = run.every(({ extent }) => extent <= LARGEST_SMALL_ANSWER);
    pages.push(...onPages(figures, count, dialog.field("title").value));
    answerPages.push(...onPages(answers, areSmall ? 12 : Math.max(count, 2), words().answers));
  }
  if (dialog.field("answers").checked) pages.push(...answerPages);
  for (const [nth, page] of pages.entries()) page.append(el("p", {}, String(nth + 1)));
  const book = find("#book-pages");
  book.dataset.paper = dialog.field("paper").value;
  fill(book, ...pages);
}

function needsWholePage({ hasLayout, extent }: BookPuzzle): boolean {
  return hasLayout && extent > LARGEST_SMALL_LAYOUT;
}

/** The puzzles in order, cut wherever one needs a whole page and its neighbour does not. */
function runsOfOneKind(puzzles: BookPuzzle[]): BookPuzzle[][] {
  const runs: BookPuzzle[][] = [];
  for (const puzzle of puzzles) {
    const last = runs.at(-1);
    if (last && last.some(needsWholePage) === needsWholePage(puzzle)) last.push(puzzle);
    else runs.push([puzzle]);
  }
  return runs;
}

function figure(svg: string, number: number, title: string, grade: string): HTMLElement {
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  const caption = [el("b", {}, String(number)), el("span", {}, title), el("span", {}, grade)];
  return el("figure", {}, el("figcaption", {}, ...caption), picture);
}

function onPages(figures: HTMLElement[], perPage: number, heading: string): HTMLElement[] {
  const pages = [];
  for (let first = 0; first < figures.length; first += perPage) {
    const boards = el("div", {}, ...figures.slice(first, first + perPage));
    boards.dataset.perPage = String(perPage);
    pages.push(el("section", {}, el("h2", {}, heading), boards));
  }
  return pages;
}
