// Draws the pencil marks in a cell, and runs the buttons that fill and clear them.

import { el, find, onClick, setText } from "../dom";
import { clearAllMarks, fillAllMarks, marksAt } from "../marking";
import { state, watch, words } from "../state";

export function startMarks(): void {
  onClick("#fill-marks", fillAllMarks);
  onClick("#clear-marks", clearAllMarks);
  watch(["board", "mode"], () => {
    find("#mark-tools").hidden = state.mode !== "marks";
    find("#clear-marks").ariaDisabled = String(!state.board.marks);
  });

  // A screen reader does not say a cell's name again when it changes, so each edit is announced.
  let before = state.board;
  watch(["board"], () => {
    const { board, cursor, mode } = state;
    const marks = marksAt(board, cursor);
    const isNews = mode === "marks" && String(marks) !== String(marksAt(before, cursor));
    setText(find("#mark-news"), isNews ? words().marked(marks ?? []) : "");
    before = board;
  });
}

/**
 * Shows `marks` in a cell's element, each value at its own place as on a telephone's keys. Above 9 × 9 that would
 * make them tiny, so they stand in order, as large as their number allows. A mark is
 * a `.marks > [data-value]`. The style sheet writes its digits, so the cell's text stays empty.
 */
export function drawMarks(cell: HTMLElement, marks: readonly number[], size: number): void {
  const drawn = cell.querySelector<HTMLElement>(".marks");
  if ((drawn?.dataset.values ?? "") === marks.join()) return;
  drawn?.remove();
  if (marks.length === 0) return;
  const places = size > 9 ? Math.max(marks.length, 4) : size;
  const columns = Math.ceil(Math.sqrt(places));
  const group = el("span", { className: "marks", ariaHidden: "true" });
  group.dataset.values = marks.join();
  group.style.setProperty("--columns", String(columns));
  group.style.setProperty("--rows", String(Math.ceil(places / columns)));
  for (const value of marks) {
    const mark = el("span");
    mark.dataset.value = String(value);
    if (size <= 9)
      mark.style.gridArea = `${Math.ceil(value / columns)} / ${((value - 1) % columns) + 1}`;
    group.append(mark);
  }
  cell.append(group);
}
