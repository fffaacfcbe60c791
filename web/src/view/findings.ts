// The list of findings, its announcements to screen readers, and "Solved".

import type { Finding } from "garns";
import { withLive } from "../boards";
import { isBlank, nameOf, onBoard } from "../cells";
import { el, find, setText, typeset } from "../dom";
import { findings, isComplete, report } from "../findings";
import { state, update, watch, words } from "../state";
import { focusCursor, refill } from "./grid";

/** Further findings are only counted, so that the list stays quick to draw. */
const LISTED = 60;
/** A screen reader says at most this many new findings after an edit. */
const ANNOUNCED = 3;

export function startFindings(): void {
  let known = new Set<string>();
  watch(["board", "notes", "errata", "mistakes", "showsMistakes", "lang"], () => {
    const all = findings();
    const summary = summarise(all);
    const sentences = all.map(sentence);
    const more = all.length > LISTED && el("li", {}, words().andMore(all.length - LISTED));
    refill(find("#findings"), ...all.slice(0, LISTED).map(item), more);
    find("#summary").textContent = [summary, ...report().hints.map(typeset)].join(" ");
    find("#summary").dataset.clean = String(all.length === 0 && state.work.doubts.length === 0);
    const fresh = sentences.filter((said) => !known.has(said)).slice(0, ANNOUNCED);
    const isChecked = state.showsMistakes && state.mistakes?.board === state.board;
    const isNews = fresh.length > 0 || known.size !== all.length || isChecked;
    if (isNews) setText(find("#announcer"), [...fresh, summary].join(" "));
    known = new Set(sentences);
  });

  watch(["board", "notes", "lang"], () => {
    const { entries, damage } = state.board;
    // A board that came with its solution was not solved by the user.
    const isPlayed = !isBlank(entries) && state.work.edits.has(state.index);
    const isSure = !damage && state.work.doubts.length === 0;
    const isSolved =
      isPlayed && isSure && isComplete() && withLive(state.board, (live) => live.isSolved);
    setText(find("#solved"), isSolved ? words().solved : "");
    find("#sheet").classList.toggle("solved", isSolved);
  });
}

function summarise(all: Finding[]): string {
  const { board, showsMistakes, mistakes } = state;
  const say = words();
  const isChecked = showsMistakes && mistakes?.board === board;
  const cannotTell = isChecked && mistakes.findings === null ? ` ${say.needsOneSolution}` : "";
  if (all.length > 0) return say.findingCount(all.length) + cannotTell;
  const { doubts } = state.work;
  if (doubts.length > 0) return say.noFindingsYet(doubts.length) + cannotTell;
  if (isComplete()) return say.complete;
  if (!isChecked || cannotTell) return say.noFindings + cannotTell;
  return isBlank(board.entries) && !board.marks ? say.noEntries : say.noMistakes;
}

function sentence(finding: Finding): string {
  return `${words().place(finding.row, finding.col)}: ${typeset(finding.message)}.`;
}

function item(finding: Finding): HTMLElement {
  const help = finding.help !== null && el("small", {}, typeset(finding.help));
  const text = el("span", {}, typeset(finding.message), " ", help);
  const button = el("button", { type: "button" }, el("b", {}, nameOf(finding)), " ", text);
  button.onclick = (): void => goTo(finding);
  return el("li", {}, button);
}

function goTo(finding: Finding): void {
  const cursor = onBoard(finding, state.board);
  update({ cursor, highlighted: [cursor, ...finding.related], notice: "" });
  focusCursor();
}
