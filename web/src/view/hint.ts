// The Hint button. Each press reveals one more stage, and the last draws the reasoning on the board.

import type { Explanation, HintOptions, Step } from "garns";
import { withValues } from "../boards";
import { type Child, el, errorMessage, fill, find, onClick, setText, typeset } from "../dom";
import { commit } from "../history";
import { withoutMarks, withTidyMarks } from "../marking";
import { Runner } from "../runner";
import { state, update, watch, words } from "../state";
import { refill } from "./grid";
import { follow } from "./zoom";

const LEVELS: HintOptions["level"][] = ["where", "technique", "full"];
const HINT_SECONDS = 20;

const runner = new Runner();
/** How many stages have been revealed for the board as it stands. */
let stage = 0;

export function startHint(): void {
  onClick("#hint", () => {
    if (stage === LEVELS.length) return dismiss();
    reveal().catch((error: unknown) => update({ notice: errorMessage(error) }));
  });
  watch(["board", "lang"], dismiss);
}

function dismiss(): void {
  runner.cancel();
  show(0);
}

async function reveal(): Promise<void> {
  const options = { level: LEVELS[stage], pictures: true, timeout: HINT_SECONDS, lang: state.lang };
  find("#hint-text").ariaBusy = "true";
  const hint = await runner.run("hint", state.board, options);
  if (hint.steps.length > 0) {
    update({ highlighted: [] });
    showStep(hint, 0);
  } else if (hint.status === "step") {
    update({ highlighted: hint.area });
    show(stage + 1, el("p", {}, hint.message));
  } else {
    update({ highlighted: hint.mistakes });
    const message = hint.status === "unsound" ? words().hintUnsound : typeset(hint.message);
    show(LEVELS.length, el("p", {}, message));
  }
}

function show(reached: number, ...content: Child[]): void {
  stage = reached;
  setText(find("#hint"), words().hintStages[stage] ?? "");
  find("#hint-text").ariaBusy = "false";
  refill(find("#hint-text"), ...content);
  fill(find("#reasoning"));
}

function showStep(hint: Explanation, index: number): void {
  const step = hint.steps[index] as Step;
  const isLast = index === hint.steps.length - 1;
  const say = words();
  const hadFocus = find("#hint-text").contains(document.activeElement);
  const forward = isLast
    ? button(hint.status === "step" ? say.placeDigit : say.removeMarks, () => accept(hint))
    : button(say.nextStep, () => showStep(hint, index + 1));
  const count = hint.steps.length > 1 && ` (${say.stepOf(index + 1, hint.steps.length)})`;
  show(
    LEVELS.length,
    el("p", {}, el("strong", { className: "technique" }, step.title), count),
    el("p", {}, step.message),
    step.details.length > 0 &&
      el("ul", {}, ...step.details.map((line, nth) => detail(line, step.indents[nth]))),
    isLast && hint.status !== "step" && el("p", {}, typeset(hint.message)),
    el(
      "div",
      { className: "hint-actions" },
      index > 0 && button(say.previousStep, () => showStep(hint, index - 1)),
      forward,
    ),
  );
  if (hadFocus) forward.focus();
  draw(step.picture ?? "");
  follow([...step.place, ...step.remove, ...step.cells]);
}

function button(label: string, onclick: () => void): HTMLButtonElement {
  return el("button", { type: "button", onclick }, label);
}

function detail(line: string, indent = 0): HTMLElement {
  const item = el("li", {}, line);
  item.style.marginLeft = `${indent}em`;
  return item;
}

/** Places the hint's digit. Its removals are kept in the pencil marks, if the player uses those or there is no digit. */
function accept({ steps }: Explanation): void {
  const place = steps.flatMap((step) => step.place);
  const [cursor] = place;
  let board = state.board;
  const remove = steps.flatMap((step) => step.remove);
  if (board.marks || !cursor) board = withoutMarks(board, remove);
  if (cursor) board = withTidyMarks(withValues(board, "entries", place), cursor);
  commit(board, cursor && { cursor: { row: cursor.row, col: cursor.col } });
}

/** Lays the reasoning of the library's picture over the board, which has its own lines and digits. */
function draw(svg: string): void {
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
  const parts = picture.querySelectorAll(".tint, .mark, .link, .ground, .removed, .placed");
  find("#reasoning").setAttribute("viewBox", find("#frame").getAttribute("viewBox") ?? "");
  fill(find("#reasoning"), ...parts);
}
