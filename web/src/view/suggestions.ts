// An audit and a repair in words, each suggestion with the button that applies it.

import {
  type Audit,
  type Board,
  type Cell,
  type Clue,
  type Erratum,
  parse,
  type Repair,
  type Suggestion,
  type Variant,
} from "garns";
import { ignoringDamage, withCages, withClues, withValues, withVariants } from "../boards";
import { allCells, isSame, nameOf, valueAt } from "../cells";
import { type Child, el, typeset } from "../dom";
import { commit } from "../history";
import { cageStartingAt } from "../scans";
import { state, update, words } from "../state";
import { focusCursor } from "./grid";

const CLUES_NAMED = 8;
/** An audit counts solutions up to here. */
const MAX_SOLUTIONS_COUNTED = 1000;

export function auditAdvice(audit: Audit): Child[] {
  const say = words();
  const symmetries = audit.symmetries.map((name) => say.symmetry[name]);
  const couldGo = [...audit.redundant, ...audit.redundantSums, ...audit.redundantVariants];
  const isMinimal = couldGo.length === 0 && audit.unproved.length === 0;
  const isSound = audit.status === "unique";
  const cages = audit.conflictCages.flatMap((number) => cellsOfCage(number));
  const variants = audit.conflictVariants.map(variantNumbered);
  const variantName = (number: number) => audit.variantNames[number - 1] ?? "";
  const isAtLeast =
    audit.solutions === MAX_SOLUTIONS_COUNTED || audit.unproved.includes("solutions");
  const solutions = say.solutions(audit.solutions, isAtLeast);
  return [
    el(
      "p",
      {},
      say.pattern(audit.clueCount, symmetries),
      isSound && isMinimal && ` ${say.minimal}`,
      audit.grade !== null && ` ${say.difficulty}: ${say[audit.grade].toLowerCase()}.`,
    ),
    ...audit.remarks.map((remark) => el("p", {}, sentence(remark))),
    audit.reason !== null && el("p", {}, sentence(audit.reason)),
    rowShowingCells(say.conflict, [
      ...audit.conflict,
      ...cages,
      ...variants.flatMap(({ cells }) => cells),
    ]),
    variants.length > 0 &&
      el("p", {}, say.conflictVariants(audit.conflictVariants.map(variantName).join(", "))),
    buttonGroup(say.culprits, audit.culprits.map(removeClueButton), true),
    rowShowingCells(say.differing(solutions, audit.differing.length), audit.differing),
    rowAddingClues(say.add, audit.add),
    rowAddingClues(say.addSymmetric, audit.addSymmetric),
    buttonGroup(say.redundant(audit.redundant.length), audit.redundant.map(removeClueButton)),
    buttonGroup(
      say.redundantSums(audit.redundantSums.length),
      audit.redundantSums.map(removeSumButton),
    ),
    buttonGroup(
      say.redundantVariants(audit.redundantVariants.length),
      audit.redundantVariants.map((number) => removeVariantButton(number, variantName(number))),
    ),
    audit.unproved.length > 0 && el("p", { className: "quiet" }, say.unproved),
  ];
}

/**
 * The suggestions of a repair. A puzzle that is still being set also counts as beyond repair, so
 * that verdict is only shown if `isSuspect`.
 */
export function repairAdvice(repair: Repair, isSuspect: boolean): Child[] {
  const say = words();
  const intro = repair.status === "asymmetric" ? say.asymmetric : say.misread;
  if (repair.status === "unknown") {
    return [repair.advice !== undefined && el("p", {}, sentence(repair.advice))];
  }
  // A clue that the user removed on the audit's advice must not be suggested again. Its removal
  // also explains a broken symmetry.
  const removed = state.work.removedClues.filter(({ index }) => index === state.index);
  if (repair.status === "asymmetric" && removed.length > 0) return [];
  const suggestions = repair.suggestions.filter((found) => !putsBack(found, removed));
  return [
    suggestions.length > 0 && el("h3", {}, intro),
    ...suggestions.map(repairRow),
    repair.advice !== undefined &&
      isSuspect &&
      el("p", {}, `${say.beyondRepair} ${sentence(repair.advice)}`),
  ];
}

/** The mends that would make a scanned puzzle agree with its answer. */
export function errataAdvice(errata: readonly Erratum[]): Child[] {
  const rows = errata.map((erratum) =>
    row(
      button(words().apply, [erratum], () => withoutErratum(erratum)),
      sentence(typeset(erratum.message)),
    ),
  );
  return [el("h3", {}, words().byAnswer), ...rows];
}

function withoutErratum({ row, col, meant, isSum }: Erratum): Board {
  const { board } = state;
  if (!isSum) return withClues(board, [{ row, col, value: meant }]);
  const misprinted = cageStartingAt(board, { row, col });
  return withCages(
    board,
    board.cages.map((cage) => (cage === misprinted ? { ...cage, sum: meant } : cage)),
  );
}

function putsBack({ edits }: Suggestion, removed: Clue[]): boolean {
  return edits.some((edit) => removed.some((clue) => isSame(clue, edit) && clue.value === edit.to));
}

/** Offers to take the board as it stands, when its damage is not worth mending. */
export function ignoreDamageRow(): Child {
  return row(
    button(words().ignore, [], () => ignoringDamage(state.board)),
    words().mendFirst,
  );
}

/** A clause as a sentence. A cell's name keeps its small letters, even at the start. */
export function sentence(clause: string): string {
  if (/^r\d/.test(clause)) return `${clause}.`;
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
}

function cellsOfCage(number: number): readonly Cell[] {
  return state.board.cages[number - 1]?.cells ?? [];
}

function variantNumbered(number: number): Variant {
  return state.board.variants?.[number - 1] as Variant;
}

/** A button that lights up `cells` while it is pointed at, and makes `change`, if there is one. */
function button(label: string, cells: readonly Cell[], change?: () => Board): HTMLElement {
  const element = el("button", { type: "button" }, label);
  element.onclick = (): void => {
    if (change) commit(change(), { highlighted: cells });
    else update({ highlighted: cells, cursor: cells[0] ?? state.cursor });
    focusCursor();
  };
  element.onfocus = element.onpointerenter = (): void => update({ highlighted: cells });
  element.onpointerleave = (): void => {
    if (!document.activeElement?.matches("[role=gridcell].lit")) update({ highlighted: [] });
  };
  return element;
}

function titled(element: HTMLElement, title: string): HTMLElement {
  return Object.assign(element, { ariaLabel: title, title });
}

function row(action: HTMLElement, ...text: Child[]): HTMLElement {
  return el("div", { className: "suggestion" }, el("p", {}, ...text), action);
}

function rowShowingCells(text: string, cells: readonly Cell[]): Child {
  return cells.length > 0 && row(button(words().show, cells), text);
}

function buttonGroup(text: string, buttons: HTMLElement[], open = false): Child {
  const chips = el("div", { className: "chips" }, ...buttons);
  return buttons.length > 0 && el("details", { open }, el("summary", {}, text), chips);
}

function rowAddingClues(text: string, clues: Clue[]): Child {
  const named = clues
    .slice(0, CLUES_NAMED)
    .map((clue) => `${nameOf(clue)}\u00a0=\u00a0${clue.value}`);
  const apply = button(words().apply, clues, () => withClues(state.board, clues));
  const rest = clues.length > CLUES_NAMED && ` ${words().andMore(clues.length - CLUES_NAMED)}`;
  return clues.length > 0 && row(apply, `${text} `, el("b", {}, named.join(", ")), rest);
}

function removeClueButton(cell: Cell): HTMLElement {
  const remove = button(nameOf(cell), [cell], () => {
    const { work, index, board } = state;
    work.removedClues.push({ ...cell, index, value: valueAt(board.clues, cell) });
    return withValues(board, "clues", [{ ...cell, value: 0 }]);
  });
  return titled(remove, words().removeClue(nameOf(cell)));
}

function removeSumButton(number: number): HTMLElement {
  const cells = cellsOfCage(number);
  const name = nameOf(cells[0] as Cell);
  const remove = button(name, cells, () =>
    withCages(state.board, state.board.cages.with(number - 1, { cells, sum: null })),
  );
  return titled(remove, words().removeSum(name));
}

function removeVariantButton(number: number, name: string): HTMLElement {
  const variant = variantNumbered(number);
  const remove = button(name, variant.cells, () =>
    withVariants(state.board, (state.board.variants ?? []).toSpliced(number - 1, 1)),
  );
  return titled(remove, words().removeVariant(name));
}

function repairRow({ board, edits, reason, confidence }: Suggestion): HTMLElement {
  // An estimate is never shown as a certainty.
  const percent = Math.min(Math.floor(confidence * 100), 99);
  const chance = el("span", { className: "chance" }, words().chance(percent));
  const apply = button(words().apply, edits, () => mendedLike(board));
  return row(apply, chance, " ", typeset(reason));
}

/** The board with the clues and sums of `repaired`. It keeps the entries that no clue covers. */
function mendedLike({ clues, cages }: Board): Board {
  const added = allCells(state.board).map((cell) => ({ ...cell, value: valueAt(clues, cell) }));
  const { damage, entries } = withClues(
    state.board,
    added.filter((clue) => clue.value > 0 && valueAt(state.board.entries, clue) > 0),
  );
  return parse({
    ...state.board,
    clues,
    entries,
    cages,
    damage: damage && { ...damage, clues: null },
  });
}
