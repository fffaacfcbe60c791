// The verdict on uniqueness, and then what the audit and the repair suggest.

import type { Board, Status } from "garns";
import { isUnset } from "../boards";
import { type Child, el, errorMessage, find, setText } from "../dom";
import { Runner } from "../runner";
import { state, watch, words } from "../state";
import { refill } from "./grid";
import { auditAdvice, errataAdvice, ignoreDamageRow, repairAdvice, sentence } from "./suggestions";

/** The audit and the repair get less time than the verdict, which matters more. */
const ADVICE_SECONDS = 10;

const runner = new Runner("judging");

export function startAdvice(): void {
  let lastQuestion = "";
  watch(["work", "index", "board", "notes", "ignoresProse", "lang"], () => {
    // Entries and marks change no verdict, so a player's typing does not start the search again.
    const { board } = state;
    const question = JSON.stringify([
      state.lang,
      state.work.id,
      state.index,
      state.notes.confirmed.length,
      state.ignoresProse,
      { ...board, entries: null, marks: undefined },
    ]);
    if (lastQuestion === question) return;
    lastQuestion = question;
    startAdvising();
  });
  // A printed answer is better evidence than the guesses of a repair, so its advice replaces theirs.
  watch(["errata", "index", "lang"], () => {
    const errata = state.errata.filter(({ index }) => index === state.index);
    find("#errata").hidden = errata.length === 0;
    find("#advice").hidden = errata.some(({ proved }) => proved);
    refill(find("#errata"), ...errataAdvice(errata));
  });
}

function startAdvising(): void {
  find("#advice").ariaBusy = "true";
  advise(state.board)
    .catch(showFailure)
    .finally(() => {
      find("#advice").ariaBusy = "false";
    });
}

function showFailure(error: unknown): void {
  const retry = el("button", { type: "button", onclick: startAdvising }, words().retry);
  const cause = el("p", {}, errorMessage(error));
  show("unknown", el("div", { className: "suggestion" }, cause, retry));
}

function show(status: Status | "working" | "damaged" | "empty", ...advice: Child[]): void {
  const verdict = find("#verdict");
  verdict.dataset.status = status;
  setText(verdict, words().verdict[status]);
  refill(find("#advice"), ...advice);
}

async function advise(board: Board): Promise<void> {
  const { lang, ignoresProse: ignoreProse } = state;
  const options = { lang, ignoreProse, timeout: ADVICE_SECONDS };
  const repairOptions = { ...options, likelihoods: state.work.likelihoods };
  const say = words();
  const working = el("p", { className: "quiet" }, say.looking);
  if (board.damage) {
    show("damaged", ignoreDamageRow());
    append(repairAdvice(await runner.run("repair", board, repairOptions), true));
    return;
  }
  if (isUnset(board) && !board.regions && board.unchecked.length === 0) {
    runner.cancel();
    show("empty", el("p", {}, say.welcome));
    return;
  }
  show("working", working);
  const { status, caveat } = await runner.run("solve", board, { lang, ignoreProse });
  if (caveat !== undefined) {
    const why = el("p", {}, sentence(caveat));
    show(status, why, working);
    show(status, why, ...auditAdvice(await runner.run("audit", board, options)));
  } else if (status === "unknown") {
    show(status, el("p", {}, board.unchecked.length > 0 ? say.otherRules : say.timeRanOut));
  } else if (status === "ambiguous" && isUnset(board)) {
    show("empty", el("p", {}, say.welcome));
  } else {
    const prose = board.rules !== null && el("p", { className: "quiet" }, say.proseMaySayMore);
    const markings = (board.markings ?? []).map((name) =>
      el("p", { className: "quiet" }, say.markings[name]),
    );
    show(status, working);
    const audit = await runner.run("audit", board, options);
    show(status, prose, ...markings, ...auditAdvice(audit));
    append(repairAdvice(await runner.run("repair", board, repairOptions), status === "unsolvable"));
  }
}

/** Adds to the advice without redrawing what is there, which may have the focus. */
function append(advice: Child[]): void {
  find("#advice").append(...advice.filter((part) => part instanceof Node));
}
