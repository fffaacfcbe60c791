// The queue of doubts. It shows one cell of the picture at a time, with the keys that settle it, and goes on
// through all the boards of a scan.

import type { Board, Cell } from "garns";
import { withCages } from "../boards";
import { extentOf, has, isSame, nameOf, upTo, valueAt } from "../cells";
import { el, fill, find, setText } from "../dom";
import { moveTo, settleDoubt, withDigit } from "../editing";
import { commitDigit } from "../marking";
import { goToNextInDoubt, undo } from "../navigation";
import { cageStartingAt, type Layer, layerOf } from "../scans";
import { state, watch, words } from "../state";

/** The crop is this many cells wide. */
const CROP_CELLS = 2.2;
/** The second tap of a double tap comes within this time, and is not meant for the next doubt. */
const DOUBLE_TAP_MS = 450;

const form = find<HTMLFormElement>("#doubt");
const sum = find<HTMLInputElement>("#doubt-sum");
let answeredAt = -Infinity;

export function startDoubts(): void {
  let [shown, lastInDoubt] = ["", ""];
  watch(["work", "index", "board", "notes", "cursor", "lang"], () => {
    const { work, index, board, lang } = state;
    const cell = currentDoubt();
    const left = work.scans.reduce((count, _, at) => count + work.doubtsAt(at).length, 0);
    setText(find("#doubt-count"), words().doubtCount(left));
    find("#doubt-card").hidden = work.scans.every(({ doubtful }) => doubtful.length === 0);
    form.classList.toggle("idle", !cell);
    // The card keeps its size when a board's last doubt is settled, so that nothing moves under a finger.
    if (cell) lastInDoubt = `${work.id} ${index}`;
    form.classList.toggle("short", lastInDoubt !== `${work.id} ${index}`);
    const subject = JSON.stringify([work.id, index, cell, lang, cell && reading(board, cell)]);
    if (subject !== shown) showDoubt(cell);
    shown = subject;
    find("#doubt-skip").ariaDisabled = String(
      work.doubts.length < 2 && work.boardsInDoubt.every((at) => at === index),
    );
  });
  find("#doubt-confirm").addEventListener("click", (event) => answer(event));
  form.addEventListener("submit", (event) => event.preventDefault());
  find("#doubt-skip").addEventListener("click", skip);
  find("#doubt-undo").addEventListener("click", undo);
}

/** The doubt at the cursor, or else the board's first. */
function currentDoubt(): Cell | undefined {
  const { doubts } = state.work;
  return has(doubts, state.cursor) ? state.cursor : doubts[0];
}

function showDoubt(cell: Cell | undefined): void {
  const { board, work } = state;
  const say = words();
  const keys = [...upTo(board.size), 0].map((value) =>
    el(
      "button",
      { type: "button", onclick: (event) => answer(event, value), ariaDisabled: String(!cell) },
      value ? String(value) : say.empty,
    ),
  );
  const pad = find("#doubt-pad");
  const focused = [...pad.children].indexOf(document.activeElement as Element);
  fill(pad, ...keys);
  keys[focused]?.focus();
  pad.style.setProperty("--keys", String(keys.length));
  find("#doubt-confirm").ariaDisabled = String(!cell);
  if (!cell || !work.scan) {
    setText(find("#doubt-text"), say.boardIsSettled);
    return;
  }

  const byLogic = has(work.scan.changed, cell) ? ` ${say.chosenByLogic}` : "";
  setText(find("#doubt-text"), `${nameOf(cell)}: ${say.readAs(reading(board, cell))}.${byLogic}`);
  find<HTMLInputElement>(`[value=${layerOf({ ...work.scan, board }, cell)}]`, form).checked = true;
  const cage = cageStartingAt(board, cell);
  (sum.parentElement as HTMLElement).hidden = !cage;
  sum.value = String(cage?.sum ?? "");

  const { style } = find("#crop");
  const percent = (cells: number): string => `${(100 * cells) / CROP_CELLS}%`;
  const middle = (CROP_CELLS + 1) / 2;
  style.width = percent(extentOf(board).columns);
  style.left = percent(middle - cell.col);
  style.top = percent(middle - cell.row);
}

function reading({ clues, entries, cages }: Board, cell: Cell): string {
  const say = words();
  const [clue, entry] = [valueAt(clues, cell), valueAt(entries, cell)];
  const digit = clue ? say.clue(clue) : entry && say.entry(entry);
  const cage = cages.find(({ cells }) => has(cells, cell));
  return (digit || say.empty) + (cage ? `, ${say.inCage(cage.sum)}` : "");
}

/** Gives the doubtful cell `value`, or else keeps its digit, and goes on to the next doubt. */
function answer(event: MouseEvent, value?: number): void {
  const cell = currentDoubt();
  const isTap = event.detail > 0;
  if (!cell || (isTap && event.timeStamp - answeredAt < DOUBLE_TAP_MS)) return;
  answeredAt = event.timeStamp;
  const { board, work } = state;
  const layer = new FormData(form).get("layer") as Layer;
  const digit = value ?? (valueAt(board.clues, cell) || valueAt(board.entries, cell));
  const cage = cageStartingAt(board, cell);
  const cages = board.cages.map((other) =>
    other === cage ? { ...cage, sum: sum.valueAsNumber || null } : other,
  );
  const edited = withCages(withDigit(board, cell, digit, layer), cages);
  // In a cage's first cell the doubt may be about the sum, so choosing a digit leaves it open.
  if (cage && value !== undefined) {
    commitDigit(withDigit(board, cell, digit, layer), cell);
    return;
  }
  const position = work.doubts.findIndex((doubt) => isSame(doubt, cell));
  settleDoubt(edited, cell);
  const next = work.doubts[position] ?? work.doubts[0];
  if (next) moveTo(next);
  else if (!work.boardsInDoubt.includes(work.index)) goToNextInDoubt(work.history.past.at(-1));
}

function skip(): void {
  const { doubts, boardsInDoubt, index } = state.work;
  const cell = currentDoubt();
  const next = doubts[doubts.findIndex((doubt) => cell && isSame(doubt, cell)) + 1];
  if (!next && boardsInDoubt.some((at) => at !== index)) goToNextInDoubt();
  else moveTo(next ?? doubts[0] ?? state.cursor);
}
