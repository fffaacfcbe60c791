// The Hint button. Each press reveals one more stage, and the last draws the reasoning on the board.

import type { Explanation, HintOptions, Step } from "garns";
import { withValues } from "../boards";
import {
  type Child,
  el,
  errorMessage,
  fill,
  find,
  isTyping,
  onClick,
  setText,
  typeset,
} from "../dom";
import { commit } from "../history";
import { commitDigit, withoutMarks } from "../marking";
import { Runner } from "../runner";
import { state, update, watch, words } from "../state";
import { focusCursor, refill } from "./grid";
import { follow } from "./zoom";

const LEVELS: HintOptions["level"][] = ["where", "technique", "full"];
const HINT_SECONDS = 20;

const runner = new Runner("findingHint");
/** How many stages have been revealed for the board as it stands. */
let stage = 0;
/** Whether the hint shows mistakes instead of a step. Any edit then dismisses it. */
let isAboutMistakes = false;

export function startHint(): void {
  onClick("#hint", () => {
    if (stage === LEVELS.length) return dismiss();
    reveal().catch((error: unknown) => {
      dismiss();
      update({ notice: errorMessage(error) });
    });
  });
  document.addEventListener("keydown", ({ key, target }) => {
    if (key === "Escape" && stage > 0 && !isTyping(target)) dismiss();
  });
  // A hint often asks for marks to be removed, so it outlasts a change to those.
  let subject = "";
  watch(["work", "index", "board", "lang"], () => {
    const now = JSON.stringify([
      state.work.id,
      state.index,
      state.lang,
      { ...state.board, marks: undefined },
    ]);
    if (now !== subject || isAboutMistakes) dismiss();
    subject = now;
  });
}

function dismiss(): void {
  runner.cancel();
  show(0);
}

async function reveal(): Promise<void> {
  const options = { level: LEVELS[stage], pictures: true, timeout: HINT_SECONDS, lang: state.lang };
  find("#hint-text").ariaBusy = "true";
  const hint = await runner.run("hint", state.board, options);
  isAboutMistakes = hint.mistakes.length > 0;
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
  const opens = stage === 0 && reached > 0;
  stage = reached;
  find(".hint").classList.toggle("open", stage > 0);
  setText(find("#hint"), words().hintStages[stage] ?? "");
  find("#hint-text").ariaBusy = "false";
  refill(find("#hint-text"), ...content);
  find("#hint-text").scrollTop = 0;
  fill(find("#reasoning"));
  // On a phone the hint lies over the bottom of the window, and the board goes above it.
  if (opens && getComputedStyle(find(".hint")).position === "fixed")
    find(".scroller").scrollIntoView();
  if (stage > 0 && stage < LEVELS.length) setButton("#hint-back", words().close, dismiss);
  else setButton("#hint-back");
  setButton("#hint-forward");
}

function showStep(hint: Explanation, index: number): void {
  const step = hint.steps[index] as Step;
  const isLast = index === hint.steps.length - 1;
  const say = words();
  const hadFocus = document.activeElement?.matches("#hint-back, #hint-forward");
  const count = hint.steps.length > 1 && ` (${say.stepOf(index + 1, hint.steps.length)})`;
  show(
    LEVELS.length,
    el("p", {}, el("strong", { className: "technique" }, step.title), count),
    el("p", {}, step.message),
    step.details.length > 0 && detailsOf(step),
    isLast && hint.status !== "step" && el("p", {}, typeset(hint.message)),
  );
  if (index > 0) setButton("#hint-back", say.previousStep, () => showStep(hint, index - 1));
  if (isLast)
    setButton("#hint-forward", hint.status === "step" ? say.placeDigit : say.removeMarks, () =>
      accept(hint),
    );
  else setButton("#hint-forward", say.nextStep, () => showStep(hint, index + 1));
  if (hadFocus && index === 0) find("#hint-forward").focus();
  draw(step.picture ?? "");
  follow([...step.place, ...step.remove, ...step.cells]);
}

/** A button with no label is not shown, but keeps its place, so that the others never move. */
function setButton(selector: string, label = "", onclick: (() => void) | null = null): void {
  Object.assign(find(selector), { textContent: label, onclick });
}

/** The lines of an argument as nested lists. Those of an argument within a case are folded. */
function detailsOf({ details, indents }: Step): HTMLElement {
  let next = 0;
  function list(indent: number): HTMLElement {
    const items: HTMLElement[] = [];
    while ((indents[next] ?? -1) >= indent) {
      const line = details[next++];
      const deeper = indents[next] ?? 0;
      const inner = deeper > indent && list(deeper);
      const isFolded = inner && indent > 0;
      items.push(
        isFolded
          ? el("li", {}, el("details", {}, el("summary", {}, line), inner))
          : el("li", {}, line, inner),
      );
    }
    return el("ul", {}, ...items);
  }
  return list(0);
}

/** Places the hint's digit. Its removals are kept in the pencil marks, if the player uses those or there is no digit. */
function accept({ steps }: Explanation): void {
  const place = steps.flatMap((step) => step.place);
  const [cursor] = place;
  let board = state.board;
  const remove = steps.flatMap((step) => step.remove);
  if (board.marks || !cursor) board = withoutMarks(board, remove);
  if (cursor)
    commitDigit(withValues(board, "entries", place), cursor, {
      cursor: { row: cursor.row, col: cursor.col },
    });
  else commit(board);
  dismiss();
  focusCursor({ preventScroll: true });
}

/** Lays the reasoning of the library's picture over the board, which has its own lines and digits. */
function draw(svg: string): void {
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
  const parts = picture.querySelectorAll(".tint, .mark, .link, .ground, .removed, .placed");
  find("#reasoning").setAttribute("viewBox", find("#frame").getAttribute("viewBox") ?? "");
  fill(find("#reasoning"), ...parts);
}
