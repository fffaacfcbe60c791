// The picture that a board was read from, and the cells to compare with it.

import type { Board, Cell } from "garns";
import { settleCage } from "../caging";
import { extentOf, has, isSame, nameOf, valueAt } from "../cells";
import { type Child, el, fill, find, setText, typeset } from "../dom";
import { confirmCell } from "../editing";
import { cageStartingAt, type SavedScan } from "../scans";
import { state, update, watch, words } from "../state";
import type { Mode } from "../work";
import { focusCursor, refill } from "./grid";

export function startPicture(): void {
  const image = find<HTMLImageElement>("#close-up");
  watch(["work", "index"], () => {
    const { scan } = state.work;
    find("#picture-card").hidden = !scan;
    URL.revokeObjectURL(image.src);
    if (!scan) return;
    image.src = URL.createObjectURL(new Blob([scan.closeUp], { type: "image/png" }));
    const { rows, columns } = extentOf(scan.board);
    find(".close-up").style.aspectRatio = `${columns} / ${rows}`;
  });

  watch(["work", "index", "board", "confirmed", "lang"], () => {
    const { scan, doubts } = state.work;
    for (const layer of document.querySelectorAll(".doubt-marks")) {
      fill(layer, ...doubts.map((cell) => placed(el("span"), cell)));
    }
    if (!scan) return;
    image.alt = words().closeUp;
    setText(find("#doubt-count"), words().doubtCount(doubts.length));
    fill(find("#scan-remarks"), ...remarks(scan).map((text) => text && el("p", {}, text)));
    refill(find("#doubts"), ...doubts.map((cell) => doubtRow(scan, cell)));
  });

  watch(["board", "cursor"], () => placed(find("#picture-cursor"), state.cursor));
}

/** Lays `mark` over one cell of the board or of its picture. */
function placed(mark: HTMLElement, { row, col }: Cell): HTMLElement {
  const { rows, columns } = extentOf(state.board);
  mark.style.top = `${(100 * (row - 1)) / rows}%`;
  mark.style.left = `${(100 * (col - 1)) / columns}%`;
  mark.style.width = `${100 / columns}%`;
  return mark;
}

function remarks({ page, answer, reason, markings }: SavedScan): Child[] {
  const { lang, work } = state;
  const say = words();
  const why = reason[lang];
  return [
    work.scans.some((other) => other.page > 1) && say.fromPage(page),
    answer && say.printedAnswer,
    why !== null && say.scanReason(typeset(why)),
    markings[lang].length > 0 && say.unreadMarkings(markings[lang].join(", ")),
  ];
}

function doubtRow({ changed }: SavedScan, cell: Cell): HTMLElement {
  const say = words();
  const name = nameOf(cell);
  const note = has(changed, cell) && el("small", {}, say.chosenByLogic);
  const text = el("span", {}, say.readAs(reading(cell)), " ", note);
  const show = el("button", { type: "button" }, el("b", {}, name), " ", text);
  show.onclick = (): void => {
    moveToDoubt(cell);
    focusCursor();
  };
  const confirm = el(
    "button",
    { type: "button", ariaLabel: `${say.confirm} ${name}` },
    say.confirm,
  );
  confirm.onclick = (): void => confirmAndGoOn(cell);
  return el("li", {}, show, confirm);
}

function reading(cell: Cell): string {
  const { clues, entries, cages } = state.board;
  const say = words();
  const [clue, entry] = [valueAt(clues, cell), valueAt(entries, cell)];
  const digit = clue ? say.clue(clue) : entry && say.entry(entry);
  const cage = cages.find(({ cells }) => has(cells, cell));
  return (digit || say.empty) + (cage ? `, ${say.inCage(cage.sum)}` : "");
}

/**
 * Moves the cursor to a doubtful cell, in the mode in which typing replaces what was read there.
 */
function moveToDoubt(cursor: Cell): void {
  settleCage();
  const mode = modeToCorrect(state.board, cursor);
  update({ cursor, mode, selection: null, highlighted: [], notice: "" });
}

function modeToCorrect(board: Board, cell: Cell): Mode {
  if (valueAt(board.entries, cell)) return "entries";
  return cageStartingAt(board, cell) && !valueAt(board.clues, cell) ? "cages" : "clues";
}

function confirmAndGoOn(cell: Cell): void {
  const position = state.work.doubts.findIndex((doubt) => isSame(doubt, cell));
  confirmCell(cell);
  const next = state.work.doubts[position];
  if (!next) return;
  moveToDoubt(next);
  find(`#doubts li:nth-child(${position + 1}) > :last-child`).focus();
}
