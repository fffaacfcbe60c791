// The combinations of the cage at the cursor, and the calculator.

import type { CageFit, Cell, Combinations } from "garns";
import { withoutDamage } from "../boards";
import { cageOf } from "../caging";
import { cageAt, has, isSame, nameOf } from "../cells";
import { type Child, el, errorMessage, fill, find } from "../dom";
import { Runner } from "../runner";
import { state, watch, words } from "../state";

/** Further combinations are only counted. */
const LISTED = 120;
const LISTED_IN_BRIEF = 12;

const calculator = find<HTMLDetailsElement>("#calculator");
const query = find<HTMLFormElement>("#query");
const forCage = new Runner();
const forQuery = new Runner();

export function startCombinations(): void {
  let asked: unknown[] = [];
  watch(["board", "cursor", "selection", "lang"], () => {
    const cell = cellOfInterest();
    const question = [state.board, nameOf(cell), state.lang];
    if (question.every((part, nth) => part === asked[nth])) return;
    asked = question;
    find("#fits-card").hidden = state.board.cages.length === 0;
    void showIn(find("#fits"), fitsAt(cell));
  });

  calculator.addEventListener("toggle", calculate);
  query.addEventListener("input", calculate);
  query.addEventListener("submit", (event) => event.preventDefault());
  watch(["lang"], calculate);
}

function calculate(): void {
  if (calculator.open) void showIn(find("#answer"), answer(query, forQuery));
}

/**
 * Replaces a panel's content once the new content is ready. Meanwhile it shows a placeholder and
 * keeps its height, so that the page does not jump.
 */
async function showIn(panel: HTMLElement, content: Promise<Child[]>): Promise<void> {
  panel.style.minHeight = `${panel.offsetHeight}px`;
  panel.ariaBusy = "true";
  fill(panel, el("p", { className: "quiet working" }, words().working));
  try {
    fill(panel, ...(await content));
  } catch (error) {
    fill(panel, el("p", { className: "problem" }, errorMessage(error)));
  }
  panel.style.minHeight = "";
  panel.ariaBusy = "false";
}

/** While a cage is selected the cursor may wander off it, and the panel stays with the cage. */
function cellOfInterest(): Cell {
  const { cursor, selection, mode } = state;
  const selected = mode === "cages" ? cageOf(selection?.replaces ?? null)?.cells : undefined;
  return selected && !has(selected, cursor) ? (selected[0] as Cell) : cursor;
}

async function fitsAt(cell: Cell): Promise<Child[]> {
  const { board, lang } = state;
  // On a phone the panel is far below the board, so the cage's form repeats the list.
  const brief = find("#cage-fits");
  brief.textContent = "";
  forCage.cancel();
  if (cageAt(board, cell) === null) return [el("p", { className: "quiet" }, words().noCageHere)];
  const fits = await forCage.run("cageFits", withoutDamage(board), cell, { lang });
  brief.textContent = fits.map((fit) => inBrief(fit, board.size)).join(" · ");
  return fits.flatMap((fit) => describe(fit, cell));
}

function describe(fit: CageFit, cell: Cell): Child[] {
  const candidates = fit.candidates.find((other) => isSame(other, cell))?.values ?? [];
  return [
    el("h3", {}, words().cageOf(fit.sum, fit.cells.length)),
    ...listing(fit, state.board.size),
    digits(words().candidates(nameOf(cell)), candidates),
  ];
}

function inBrief({ combinations, reason }: CageFit, max: number): string {
  if (reason !== null) return words().noCombination(reason);
  const listed = combinations.slice(0, LISTED_IN_BRIEF).map((values) => written(values, max));
  const rest = combinations.length - listed.length;
  return [...listed, rest > 0 ? words().andMore(rest) : ""].filter(Boolean).join(", ");
}

function written(values: number[], max: number): string {
  return values.join(max > 9 ? " " : "");
}

async function answer(form: HTMLFormElement, runner: Runner): Promise<Child[]> {
  runner.cancel();
  const [exclude, require] = [field(form, "exclude"), field(form, "require")];
  const max = Number(field(form, "max"));
  if (!form.checkValidity()) throw new Error(words().badQuery);
  if (/[^\d\s,;]/.test(exclude + require)) throw new Error(words().badDigits);
  const lists = { exclude: digitsIn(exclude, max), require: digitsIn(require, max) };
  const [sum, size] = [Number(field(form, "sum")), Number(field(form, "size"))];
  const options = { max, ...lists, lang: state.lang };
  return listing(await runner.run("explainCombinations", sum, size, options), max);
}

function field(form: HTMLFormElement, name: string): string {
  return find<HTMLInputElement>(`[name=${name}]`, form).value;
}

/** Parses a list of digits. If `max` is at most 9, `14` means 1 and 4. */
function digitsIn(text: string, max: number): number[] {
  return (text.match(max > 9 ? /\d+/g : /\d/g) ?? []).map(Number);
}

function listing({ combinations, inEvery, inNone, reason }: Combinations, max: number): Child[] {
  const say = words();
  if (reason !== null) return [el("p", { className: "problem" }, say.noCombination(reason))];
  const items = combinations.slice(0, LISTED).map((values) => el("li", {}, written(values, max)));
  const rest = combinations.length - LISTED;
  return [
    el("p", {}, say.combinationCount(combinations.length)),
    el("ul", { className: "chips" }, ...items),
    rest > 0 && el("p", { className: "quiet" }, say.andMore(rest)),
    digits(say.inEvery, inEvery),
    digits(say.inNone, inNone),
  ];
}

function digits(label: string, values: number[]): Child {
  return values.length > 0 && el("p", {}, `${label} `, el("b", {}, values.join("\u2002")));
}
