import { check, type Finding, type Lang, type Report } from "garns";
import type { Puzzle } from "./puzzle";
import { state } from "./state";

let last: { puzzle: Puzzle; lang: Lang; report: Report } | undefined;

/** The report on the board as it stands, which several views share. */
export function report(): Report {
  const { puzzle, lang } = state;
  if (last?.puzzle !== puzzle || last.lang !== lang) {
    last = { puzzle, lang, report: check(puzzle.board, { lang }) };
  }
  return last.report;
}

/** Its findings, then any mistakes that were asked for. */
export function findings(): Finding[] {
  const { findings } = report();
  const isNew = (mistake: Finding): boolean => findings.every(({ code }) => code !== mistake.code);
  return [...findings, ...(state.mistakes ?? []).filter(isNew)];
}
