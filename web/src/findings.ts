// The findings on the board as it stands, which several views share.

import { type Board, type Cell, check, type Finding, type Lang, type Report } from "garns";
import { wronglyMarked } from "./boards";
import { allCells, isSame, nameOf, valueAt } from "./cells";
import { state, words } from "./state";

let last: { board: Board; lang: Lang; report: Report } | undefined;

export function report(): Report {
  const { board, lang } = state;
  if (last?.board !== board || last.lang !== lang) {
    last = { board, lang, report: check(board, { lang }) };
  }
  return last.report;
}

/**
 * The broken rules and the errata, followed by the entries that differ from the solution if the user
 * asked for those.
 */
export function findings(): Finding[] {
  const broken = report().findings;
  const codes = new Set(broken.map(({ code }) => code));
  const errata = state.errata.filter(({ index }) => index === state.index);
  const misprints = errata.map(({ row, col, message }) =>
    ownFinding({ row, col }, "erratum", message),
  );
  return [
    ...broken.map(blamingEntry),
    ...misprints,
    ...mistakes().filter(({ code }) => !codes.has(code)),
  ];
}

/** Whether every cell is filled, and no rule that Garns checks is broken. */
export function isComplete(): boolean {
  const { clues, entries } = state.board;
  const isFull = allCells(state.board).every(
    (cell) => valueAt(clues, cell) || valueAt(entries, cell),
  );
  return isFull && report().valid;
}

/**
 * The mistakes from the last check. The board may have changed since, so only those whose entry is
 * still the same are kept.
 */
function mistakes(): Finding[] {
  if (!state.mistakes?.findings) return [];
  const { board, findings, solution } = state.mistakes;
  const entries = findings.filter(
    (found) => valueAt(board.entries, found) === valueAt(state.board.entries, found),
  );
  const hasSameClues = String(board.clues) === String(state.board.clues);
  const marked =
    state.showsMistakes && solution && hasSameClues ? wronglyMarked(state.board, solution) : [];
  // The finding does not name the missing digit, since that would give it away.
  return [...entries, ...marked.map((cell) => ownFinding(cell, "marks", words().marksLackDigit))];
}

/** A finding that does not come from `check`. */
function ownFinding(cell: Cell, kind: string, message: string): Finding {
  const nothing = {
    line: null,
    column: null,
    unit: null,
    token: null,
    help: null,
    related: [],
    suspects: [],
  };
  return {
    ...nothing,
    ...cell,
    code: `${kind} ${nameOf(cell)}`,
    rule: "entry",
    message,
  };
}

/**
 * The library reports a clash at the later of its two cells. If that is a clue and the other is an
 * entry, the player can only mend the entry, so the two change places.
 */
function blamingEntry(finding: Finding): Finding {
  // A variant rule is reported at its first cell, which need not be the digit to change.
  const suspect = finding.suspects.find(isEntry) ?? finding.suspects[0];
  const entry = suspect ?? finding.related.find(isEntry);
  if (!entry || isSame(entry, finding)) return finding;
  if (!suspect && valueAt(state.board.clues, finding) === 0) return finding;
  const clue = { row: finding.row, col: finding.col };
  const related = finding.related.map((cell) => (isSame(cell, entry) ? clue : cell));
  const isRepeat = finding.unit !== null && finding.rule !== "sum";
  const message = isRepeat ? finding.message.replace(nameOf(entry), nameOf(clue)) : finding.message;
  return { ...finding, ...entry, related, message };
}

function isEntry(cell: Cell): boolean {
  return valueAt(state.board.clues, cell) === 0 && valueAt(state.board.entries, cell) > 0;
}
