// The puzzles of a scan with their numbers, pages, answers and errata, and what could not be read.

import { isPlayedOn } from "../boards";
import { download, el, errorMessage, find, onClick, setText, typeset } from "../dom";
import { goToBoard } from "../navigation";
import { type PlacedPuzzle, printedBoards, whyUnread } from "../publication";
import { Runner } from "../runner";
import type { UnreadPart } from "../scans";
import { state, update, watch, words } from "../state";
import { refill } from "./grid";

const runner = new Runner("pairing");

export function startArchive(): void {
  let lastQuestion = "";
  watch(["work", "board", "notes", "lang"], () => {
    const { work, lang } = state;
    find("#archive-card").hidden = work.scans.length < 2;
    // A player's entries change nothing, and nor does a step to another board.
    const boards = work.scans.length < 2 ? [] : printedBoards(work, lang);
    const question = JSON.stringify([
      lang,
      boards.map(({ board, doubtful, reason }) => [
        { ...board, entries: null, marks: undefined },
        doubtful,
        reason,
      ]),
    ]);
    if (question === lastQuestion) return;
    lastQuestion = question;
    runner.cancel();
    if (state.errata.length > 0) update({ errata: [] });
    if (work.scans.length < 2) return;
    showPuzzles().catch((error: unknown) => {
      setText(find("#archive-summary"), errorMessage(error));
      refill(find("#archive-list"));
    });
  });

  watch(["work", "lang"], () => {
    find("#unread-card").hidden = state.work.unread.length === 0;
    refill(find("#unread-list"), ...state.work.unread.map(unreadRow));
  });
  watch(["work", "dismissed", "lang"], () => {
    for (const [position, box] of find("#unread-list").querySelectorAll("input").entries()) {
      box.checked = state.dismissed.includes(position);
    }
  });

  const saver = new Runner("saving");
  onClick("#save-report", () => {
    saveArchive(saver, "report").catch((error: unknown) => update({ notice: errorMessage(error) }));
  });
}

/** Downloads one of the two files that `garns archive` writes. */
export async function saveArchive(saver: Runner, file: "text" | "report"): Promise<void> {
  const { work, lang } = state;
  const boards = printedBoards(work, lang, file === "report");
  if (boards.length === 0) throw new Error(words().noPuzzleToSave);
  const archive = await saver.run("archiveOf", boards, lang);
  if (archive[file] === "") throw new Error(words().noPuzzleToSave);
  download(archive[file], `${work.fileName}.${file === "text" ? "txt" : "html"}`);
  const inDoubt = archive.puzzles.filter(({ position }) =>
    work.boardsInDoubt.includes(position),
  ).length;
  const remarks = [
    inDoubt > 0 && file === "text" && words().savedWithDoubts(inDoubt),
    file === "text" && boards.some(({ board }) => isPlayedOn(board)) && words().savedWithoutEntries,
    archive.errors.length > 0 && words().savedWithUnread(archive.errors.length),
  ];
  update({ notice: remarks.filter(Boolean).join("\n") });
}

async function showPuzzles(): Promise<void> {
  const { summary, puzzles } = await runner.run(
    "archiveOf",
    printedBoards(state.work, state.lang),
    state.lang,
  );
  setText(find("#archive-summary"), summary);
  refill(find("#archive-list"), ...puzzles.map(puzzleRow));
  const errata = puzzles.flatMap(({ errata, position, answerPosition = position }) =>
    errata.map((erratum) => ({
      ...erratum,
      index: erratum.in === "answer" ? answerPosition : position,
    })),
  );
  update({ errata });
}

function puzzleRow({
  position,
  answerPosition,
  number,
  page,
  source,
  answerPage,
  answerSource,
  remarks,
}: PlacedPuzzle): HTMLElement {
  const say = words();
  const name = number === null ? say.atBoard(position + 1) : say.puzzleNumber(number);
  const link = (label: string, index: number): HTMLElement =>
    el("button", { type: "button", onclick: () => goToBoard(index, 1) }, label);
  const answer =
    answerPosition === undefined
      ? el("span", {}, say.noAnswer)
      : link(say.answerAt(placeOf(answerSource ?? "", answerPage)), answerPosition);
  return el(
    "li",
    {},
    link(`${name}, ${placeOf(source, page)}`, position),
    answer,
    ...remarks.map((remark) => el("p", {}, typeset(remark))),
  );
}

/** Such as "page 6". The file is named if the work has several. */
function placeOf(source: string, page: number | null): string {
  const { scans, unread } = state.work;
  const isNamed = [...scans, ...unread].some((other) => (other.source ?? source) !== source);
  const hasPages = [...scans, ...unread].some(
    (other) => (other.source ?? source) === source && (other.page ?? 1) > 1,
  );
  return [isNamed && source, (hasPages || !isNamed) && words().page(page ?? 1)]
    .filter(Boolean)
    .join(", ");
}

function unreadRow(part: UnreadPart, position: number): HTMLElement {
  const box = el("input", { type: "checkbox" });
  box.onchange = (): void => {
    state.work.dismiss(position, box.checked);
    update({ dismissed: state.work.dismissed });
  };
  const text = `${placeOf(part.source, part.page)}: ${whyUnread(part, state.lang)}`;
  return el("li", {}, el("label", { className: "tick" }, box, text));
}
