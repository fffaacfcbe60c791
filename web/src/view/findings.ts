// The list of findings, and its announcements to screen readers.

import type { Finding } from "garns";
import { isBlank, nameOf, onBoard } from "../cells";
import { el, errorMessage, fill, find, onClick, setText, typeset } from "../dom";
import { findings, report } from "../findings";
import { Runner } from "../runner";
import { state, update, watch, words } from "../state";
import { focusCursor } from "./grid";

/** Further findings are only counted, so that the list stays quick to draw. */
const LISTED = 60;
/** A screen reader says at most this many new findings after an edit. */
const ANNOUNCED = 3;

export function startFindings(): void {
  let known = new Set<string>();
  watch(["puzzle", "mistakes", "lang"], () => {
    const all = findings();
    const summary = summarise(all);
    const sentences = all.map(sentence);
    const more = all.length > LISTED && el("li", {}, words().andMore(all.length - LISTED));
    fill(find("#findings"), ...all.slice(0, LISTED).map(item), more);
    find("#summary").textContent = [summary, ...report().hints.map(typeset)].join(" ");
    find("#summary").dataset.clean = String(all.length === 0);
    const fresh = sentences.filter((said) => !known.has(said)).slice(0, ANNOUNCED);
    const isNews = fresh.length > 0 || known.size !== all.length || state.mistakes !== null;
    if (isNews) setText(find("#announcer"), [...fresh, summary].join(" "));
    known = new Set(sentences);
  });

  const runner = new Runner();
  watch(["puzzle", "lang"], () => runner.cancel());
  onClick("#mistakes", () => {
    showMistakes(runner).catch((error: unknown) => update({ notice: errorMessage(error) }));
  });
}

function summarise(all: Finding[]): string {
  const { clues, entries } = state.puzzle.board;
  const isFull = clues.every((row, r) => row.every((clue, c) => clue || entries[r]?.[c]));
  if (all.length > 0) return words().findingCount(all.length);
  if (isFull) return words().complete;
  if (state.mistakes === null) return words().noFindings;
  return isBlank(entries) ? words().noEntries : words().noMistakes;
}

function sentence(finding: Finding): string {
  return `${words().place(finding.row, finding.col)}: ${typeset(finding.message)}.`;
}

function item(finding: Finding): HTMLElement {
  const onclick = (): void => {
    const cursor = onBoard(finding, state.puzzle.board.size);
    update({ cursor, selection: null, highlighted: [cursor, ...finding.related] });
    focusCursor();
  };
  const help = finding.help !== null && el("small", {}, typeset(finding.help));
  const text = el("span", {}, typeset(finding.message), " ", help);
  const button = el("button", { type: "button", onclick }, el("b", {}, nameOf(finding)), " ", text);
  return el("li", {}, button);
}

async function showMistakes(runner: Runner): Promise<void> {
  const { puzzle, lang } = state;
  const checked = puzzle.board.damage
    ? null
    : await runner.run("check", puzzle.board, { unique: true, lang });
  if (checked?.status !== "unique") update({ notice: words().needsOneSolution });
  else update({ mistakes: checked.findings.filter(({ rule }) => rule === "entry") });
}
