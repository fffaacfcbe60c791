// Everything that may take long, off the page's thread.

import * as garns from "garns";
import { initSync } from "../package/dist/engine.js";
import { withoutDamage } from "./boards";
import { type BookArguments, prepareBook } from "./book";
import { errorMessage } from "./dom";
import { archiveOf } from "./publication";
import type { Mistakes } from "./state";
import { judgeEdits, type Standard, type SurveyProgress, survey } from "./survey";

const jobs = {
  solve: garns.solve,
  audit: garns.audit,
  repair: garns.repair,
  convert,
  findMistakes,
  cageFits: garns.cageFits,
  explainCombinations: garns.explainCombinations,
  generate: (options: garns.GenerateOptions, count: number): garns.Board[] =>
    Array.from({ length: count }, (_, made) => {
      reply({ progress: { count: made } });
      return garns.generate(options);
    }),
  prepareBook: (...args: BookArguments) =>
    prepareBook(...args, (count) => reply({ progress: { count } })),
  archiveOf,
  hint: garns.hint,
  revise: garns.revise,
  survey: (bytes: Uint8Array, standard: Standard): void =>
    survey(bytes, standard, (progress) => reply({ progress })),
  judgeEdits,
};

/** The text, and the warnings about what it lacks. */
function convert(
  board: garns.Board,
  to: garns.OutputFormat,
  options: garns.ConvertOptions,
): [string, string[]] {
  const warnings: string[] = [];
  return [
    garns.convert(board, to, { ...options, onWarning: (text) => warnings.push(text) }),
    warnings,
  ];
}

function findMistakes(board: garns.Board, options: garns.SolveOptions): Omit<Mistakes, "board"> {
  const { status, solution } = garns.solve(withoutDamage(board), options);
  if (status !== "unique" || board.damage?.clues) return { findings: null, solution: null };
  const { findings } = garns.check(board, { ...options, unique: true });
  return { findings: findings.filter(({ rule }) => rule === "entry"), solution: solution ?? null };
}

/** How many boards a long job has gone through. A survey also says what it found. */
export type Progress = Pick<SurveyProgress, "count"> & Partial<SurveyProgress>;
export type Jobs = typeof jobs;
/** The first request brings the engine, which the page has compiled. */
export type Request = { engine: WebAssembly.Module } | { job: keyof Jobs; args: unknown[] };
export type Reply = { result: unknown } | { error: string } | { progress: Progress };

function reply(message: Reply): void {
  postMessage(message);
}

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  if ("engine" in data) {
    initSync({ module: data.engine });
    return;
  }
  try {
    reply({ result: Reflect.apply(jobs[data.job], undefined, data.args) });
  } catch (error) {
    // The library's refusals are for the user. Anything else is a failure of the worker.
    if (!(error instanceof garns.GarnsError)) throw error;
    reply({ error: errorMessage(error) });
  }
});
