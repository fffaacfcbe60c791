// The verdict on uniqueness, and then what the audit and the repair suggest.

import type { Board, Status } from "garns";
import { isBlank } from "../cells";
import { type Child, el, fill, find, reasonOf, setText } from "../dom";
import { Runner } from "../runner";
import { state, watch, words } from "../state";
import { auditAdvice, forgiveness, repairAdvice } from "./suggestions";

/** Advice is worth less waiting than the verdict is. */
const ADVICE_SECONDS = 10;

const runner = new Runner();

export function startAdvice(): void {
  let asked = "";
  watch(["puzzle", "lang"], () => {
    // Entries change no verdict, so a player's typing does not start the search again.
    const { board } = state.puzzle;
    const due = JSON.stringify([state.lang, { ...board, entries: null }]);
    if (asked === due) return;
    asked = due;
    advise(board).catch((error: unknown) => show("unknown", el("p", {}, reasonOf(error))));
  });
}

function show(status: Status | "working" | "damaged", ...advice: Child[]): void {
  const verdict = find("#verdict");
  verdict.dataset.status = status;
  setText(verdict, words().verdict[status]);
  fill(find("#advice"), ...advice);
}

async function advise(board: Board): Promise<void> {
  const [options, say] = [{ lang: state.lang, timeout: ADVICE_SECONDS }, words()];
  const working = el("p", { className: "quiet" }, say.looking);
  if (board.damage) {
    show("damaged", forgiveness());
    append(repairAdvice(await runner.run("repair", board, options), true));
    return;
  }
  show("working", working);
  const { status } = await runner.run("solve", board);
  if (status === "unknown") {
    show(status, el("p", {}, board.unchecked.length > 0 ? say.otherRules : say.timeRanOut));
  } else if (status === "ambiguous" && isBlank(board.clues) && board.cages.length === 0) {
    show(status, el("p", {}, say.welcome));
  } else {
    const prose = board.rules !== null && el("p", { className: "quiet" }, say.proseMaySayMore);
    const markings = (board.markings ?? []).map((name) =>
      el("p", { className: "quiet" }, say.markings[name]),
    );
    show(status, working);
    const audit = await runner.run("audit", board, options);
    show(status, prose, ...markings, ...auditAdvice(audit));
    append(repairAdvice(await runner.run("repair", board, options), status === "unsolvable"));
  }
}

/** What is already there stays as it is, in case it has the focus. */
function append(advice: Child[]): void {
  find("#advice").append(...advice.filter((part) => part instanceof Node));
}
