// The verdict on uniqueness, and then what the audit and the repair suggest.

import type { Repair, Status } from "garns";
import { isBlank } from "../cells";
import { type Child, el, fill, find, reasonOf, setText } from "../dom";
import { isDamaged, type Puzzle, textOf } from "../puzzle";
import { Runner } from "../runner";
import { state, watch, words } from "../state";
import type { Sent } from "../worker";
import { auditAdvice, repairAdvice } from "./suggestions";

const runner = new Runner();

export function startAdvice(): void {
  let asked = "";
  watch(["puzzle", "lang"], () => {
    // Entries change no verdict, so a player's typing does not start the search again.
    const { puzzle, lang } = state;
    const clues = textOf({ ...puzzle, board: { ...puzzle.board, entries: [] } });
    if (asked === lang + clues && !puzzle.board.damaged) return;
    asked = puzzle.board.damaged ? "" : lang + clues;
    advise(puzzle).catch((error: unknown) => show("unknown", el("p", {}, reasonOf(error))));
  });
}

function show(status: Status | "working" | "damaged", ...advice: Child[]): void {
  const verdict = find("#verdict");
  verdict.dataset.status = status;
  setText(verdict, words().verdict[status]);
  fill(find("#advice"), ...advice);
}

async function advise(puzzle: Puzzle): Promise<void> {
  const { board, from } = puzzle;
  const [text, { lang }, say] = [textOf(puzzle), state, words()];
  const working = el("p", { className: "quiet" }, say.looking);
  const sent: Sent =
    board.damaged && from ? { bytes: from.collection.bytes, index: from.index } : text;
  const mend = (): Promise<Repair> => runner.run("repair", sent, lang);

  if (isDamaged(puzzle)) {
    show("damaged", working);
    show("damaged", el("p", {}, say.mendFirst), ...repairAdvice(await mend(), true));
    return;
  }
  show("working", working);
  const status = await runner.run("solve", text);
  if (status === "unknown") {
    show(status, el("p", {}, board.unchecked.length > 0 ? say.otherRules : say.timeRanOut));
  } else if (status === "ambiguous" && isBlank(board.clues) && board.cages.length === 0) {
    show(status, el("p", {}, say.welcome));
  } else {
    const prose = board.rules !== null && el("p", { className: "quiet" }, say.proseMaySayMore);
    show(status, working);
    const audit = auditAdvice(await runner.run("audit", text, lang));
    show(status, prose, ...audit);
    // What is already there stays as it is, in case it has the focus.
    const repair = repairAdvice(await mend(), status === "unsolvable");
    find("#advice").append(...repair.filter((part) => part instanceof Node));
  }
}
