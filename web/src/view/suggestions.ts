// An audit and a repair in words, each suggestion with the button that applies it.

import { type Audit, type Cell, type Clue, parse, type Repair, type Suggestion } from "garns";
import { nameOf } from "../cells";
import { type Child, el, typeset } from "../dom";
import { asItStands, type Puzzle, withCages, withLive, withValues } from "../puzzle";
import { commit, state, update, words } from "../state";
import { focusCursor } from "./grid";

const CLUES_NAMED = 8;
/** An audit counts solutions up to here. */
const COUNTED = 1000;

export function auditAdvice(audit: Audit): Child[] {
  const say = words();
  const symmetries = audit.symmetries.map((name) => say.symmetry[name]);
  const isMinimal =
    audit.redundant.length + audit.redundantSums.length + audit.unproved.length === 0;
  const isSound = audit.status === "unique";
  const cages = audit.conflictCages.flatMap((number) => cellsOfCage(number));
  const isAtLeast = audit.solutions === COUNTED || audit.unproved.includes("solutions");
  const solutions = say.solutions(audit.solutions, isAtLeast);
  return [
    el(
      "p",
      {},
      say.pattern(audit.clueCount, symmetries),
      isSound && isMinimal && ` ${say.minimal}`,
    ),
    ...audit.remarks.map((remark) => el("p", {}, sentence(remark))),
    audit.reason !== null && el("p", {}, sentence(audit.reason)),
    pointer(say.conflict, [...audit.conflict, ...cages]),
    choices(say.culprits, audit.culprits.map(removal), true),
    pointer(say.differing(solutions, audit.differing.length), audit.differing),
    addition(say.add, audit.add),
    addition(say.addSymmetric, audit.addSymmetric),
    choices(say.redundant(audit.redundant.length), audit.redundant.map(removal)),
    choices(say.redundantSums(audit.redundantSums.length), audit.redundantSums.map(sumRemoval)),
    audit.unproved.length > 0 && el("p", { className: "quiet" }, say.unproved),
  ];
}

/** An unfinished puzzle is beyond repair too, so that is said only where it `isSuspect`. */
export function repairAdvice(repair: Repair, isSuspect: boolean): Child[] {
  const say = words();
  const intro = repair.status === "asymmetric" ? say.asymmetric : say.misread;
  return [
    repair.suggestions.length > 0 && el("h3", {}, intro),
    ...repair.suggestions.map(mending),
    repair.advice !== undefined &&
      isSuspect &&
      el("p", {}, `${say.beyondRepair} ${sentence(repair.advice)}`),
  ];
}

/** The way out for damage that is not worth mending. */
export function forgiveness(): Child {
  return row(
    button(words().ignore, [], () => asItStands(state.puzzle)),
    words().mendFirst,
  );
}

function sentence(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
}

function cellsOfCage(number: number): readonly Cell[] {
  return state.puzzle.board.cages[number - 1]?.cells ?? [];
}

/** A button that lights up `cells` while it is pointed at, and makes `change`, if there is one. */
function button(label: string, cells: readonly Cell[], change?: () => Puzzle): HTMLElement {
  const light = (): void => update({ spotlight: cells });
  const onclick = (): void => {
    if (change) commit(change(), { spotlight: cells });
    else update({ spotlight: cells, cursor: cells[0] ?? state.cursor });
    focusCursor();
  };
  const onpointerleave = (): void => {
    if (!document.activeElement?.matches("[role=gridcell].lit")) update({ spotlight: [] });
  };
  const events = { onclick, onfocus: light, onpointerenter: light, onpointerleave };
  return el("button", { type: "button", ...events }, label);
}

function row(action: HTMLElement, ...text: Child[]): HTMLElement {
  return el("div", { className: "suggestion" }, el("p", {}, ...text), action);
}

function pointer(text: string, cells: readonly Cell[]): Child {
  return cells.length > 0 && row(button(words().show, cells), text);
}

function choices(text: string, buttons: HTMLElement[], open = false): Child {
  const chips = el("div", { className: "chips" }, ...buttons);
  return buttons.length > 0 && el("details", { open }, el("summary", {}, text), chips);
}

function addition(text: string, clues: Clue[]): Child {
  const named = clues
    .slice(0, CLUES_NAMED)
    .map((clue) => `${nameOf(clue)}\u00a0=\u00a0${clue.value}`);
  const apply = button(words().apply, clues, () => withValues(state.puzzle, "clues", clues));
  const rest = clues.length > CLUES_NAMED && ` ${words().andMore(clues.length - CLUES_NAMED)}`;
  return clues.length > 0 && row(apply, `${text} `, el("b", {}, named.join(", ")), rest);
}

function removal(cell: Cell): HTMLElement {
  const remove = (): Puzzle => withValues(state.puzzle, "clues", [{ ...cell, value: 0 }]);
  const ariaLabel = words().removeClue(nameOf(cell));
  return Object.assign(button(nameOf(cell), [cell], remove), { ariaLabel, title: ariaLabel });
}

function sumRemoval(number: number): HTMLElement {
  const cells = cellsOfCage(number);
  const name = nameOf(cells[0] as Cell);
  const remove = (): Puzzle =>
    withCages(state.puzzle, state.puzzle.board.cages.with(number - 1, { cells, sum: null }));
  const ariaLabel = words().removeSum(name);
  return Object.assign(button(name, cells, remove), { ariaLabel, title: ariaLabel });
}

function mending({ board, edits, reason, confidence }: Suggestion): HTMLElement {
  // Entries may have been typed since it was suggested. A live board drops those under a clue.
  const mend = (): Puzzle => {
    const { entries, damage } = state.puzzle.board;
    const mended = withLive({ ...board, entries }, (live) => live.board);
    return {
      ...state.puzzle,
      board: parse({ ...mended, damage: damage && { ...damage, clues: null } }),
    };
  };
  // An estimate is never shown as a certainty.
  const percent = Math.min(Math.floor(confidence * 100), 99);
  const chance = el("span", { className: "chance" }, words().chance(percent));
  return row(button(words().apply, edits, mend), chance, " ", typeset(reason));
}
