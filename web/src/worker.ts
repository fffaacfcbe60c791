// Everything that may take long, off the page's thread.

import * as garns from "garns";
import { initSync } from "../package/dist/engine.js";
import { prepareBook } from "./book";
import { errorMessage } from "./dom";
import { judgeEdits, type SurveyProgress, survey } from "./survey";

const jobs = {
  solve: garns.solve,
  audit: garns.audit,
  repair: garns.repair,
  check: garns.check,
  cageFits: garns.cageFits,
  explainCombinations: garns.explainCombinations,
  generate: (options: garns.GenerateOptions, count: number): garns.Board[] =>
    Array.from({ length: count }, () => garns.generate(options)),
  prepareBook,
  hint: garns.hint,
  revise: garns.revise,
  survey: (bytes: Uint8Array, ignoreProse: boolean): void =>
    survey(bytes, ignoreProse, (progress) => reply({ progress })),
  judgeEdits,
};

export type Jobs = typeof jobs;
/** The first request brings the engine, which the page has compiled. */
export type Request = { engine: WebAssembly.Module } | { job: keyof Jobs; args: unknown[] };
export type Reply = { result: unknown } | { error: string } | { progress: SurveyProgress };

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
