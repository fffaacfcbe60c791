// The combinations of the cage at the cursor, and the calculator.

import type { CageFit, Cell, Combinations } from "garns";
import { cageOf } from "../caging";
import { cageAt, has, isSame, nameOf } from "../cells";
import { type Child, el, errorMessage, fill, find } from "../dom";
import { withoutDamage } from "../puzzle";
import { Runner } from "../runner";
import { state, watch, words } from "../state";

/** Further combinations are only counted. */
const LISTED = 120;

export function startCombinations(): void {
  const forCage = new Runner();
  const forQuery = new Runner();
  watch(["puzzle", "cursor", "selection", "lang"], () => {
    find("#fits-card").hidden = state.puzzle.board.cages.length === 0;
    void showIn(find("#fits"), fitsAtCursor(forCage));
  });

  const calculator = find<HTMLDetailsElement>("#calculator");
  const form = find<HTMLFormElement>("#query");
  const calculate = (): void => {
    if (calculator.open) void showIn(find("#answer"), answer(form, forQuery));
  };
  calculator.addEventListener("toggle", calculate);
  form.addEventListener("input", calculate);
  form.addEventListener("submit", (event) => event.preventDefault());
  watch(["lang"], calculate);
}

async function showIn(panel: HTMLElement, content: Promise<Child[]>): Promise<void> {
  const explain = (error: unknown): Child[] => [
    el("p", { className: "problem" }, errorMessage(error)),
  ];
  fill(panel, ...(await content.catch(explain)));
}

async function fitsAtCursor(runner: Runner): Promise<Child[]> {
  const { puzzle, selection, lang } = state;
  // While a cage is selected the cursor may wander off it, and the panel stays with the cage.
  const selected = cageOf(selection?.replaces ?? null)?.cells;
  const cursor = selected && !has(selected, state.cursor) ? (selected[0] as Cell) : state.cursor;
  runner.cancel();
  if (cageAt(puzzle.board, cursor) === null)
    return [el("p", { className: "quiet" }, words().noCageHere)];
  const describe = (fit: CageFit): Child[] => {
    const candidates = fit.candidates.find((cell) => isSame(cell, cursor))?.values ?? [];
    return [
      el("h3", {}, words().cageOf(fit.sum, fit.cells.length)),
      ...listing(fit, puzzle.board.size),
      digits(words().candidates(nameOf(cursor)), candidates),
    ];
  };
  return (await runner.run("cageFits", withoutDamage(puzzle.board), cursor, { lang })).flatMap(
    describe,
  );
}

async function answer(form: HTMLFormElement, runner: Runner): Promise<Child[]> {
  runner.cancel();
  const text = (name: string): string => find<HTMLInputElement>(`[name=${name}]`, form).value;
  const max = Number(text("max"));
  if (!form.checkValidity()) throw new Error(words().badQuery);
  if (/[^\d\s,;]/.test(text("exclude") + text("require"))) throw new Error(words().badDigits);
  // Where every digit is one figure, `14` means 1 and 4.
  const list = (name: string): number[] =>
    (text(name).match(max > 9 ? /\d+/g : /\d/g) ?? []).map(Number);
  const options = { max, exclude: list("exclude"), require: list("require"), lang: state.lang };
  const sum = Number(text("sum"));
  const size = Number(text("size"));
  return listing(await runner.run("explainCombinations", sum, size, options), max);
}

function listing({ combinations, inEvery, inNone, reason }: Combinations, max: number): Child[] {
  const say = words();
  if (reason !== null) return [el("p", { className: "problem" }, say.noCombination(reason))];
  const item = (values: number[]): HTMLElement => el("li", {}, values.join(max > 9 ? " " : ""));
  const rest = combinations.length - LISTED;
  return [
    el("p", {}, say.combinationCount(combinations.length)),
    el("ul", { className: "chips" }, ...combinations.slice(0, LISTED).map(item)),
    rest > 0 && el("p", { className: "quiet" }, say.andMore(rest)),
    digits(say.inEvery, inEvery),
    digits(say.inNone, inNone),
  ];
}

function digits(label: string, values: number[]): Child {
  return values.length > 0 && el("p", {}, `${label} `, el("b", {}, values.join("\u2002")));
}
