// Everything that may take long, off the page's thread.

import * as garns from "garns";
import { errorMessage } from "./dom";

const jobs = {
  solve: garns.solve,
  audit: garns.audit,
  repair: garns.repair,
  check: garns.check,
  cageFits: garns.cageFits,
  explainCombinations: garns.explainCombinations,
  generate: garns.generate,
};

export type Jobs = typeof jobs;
export type Reply = "ready" | { result: unknown } | { error: string };

function reply(message: Reply): void {
  postMessage(message);
}

addEventListener("message", ({ data }: MessageEvent<{ job: keyof Jobs; args: unknown[] }>) => {
  try {
    reply({ result: Reflect.apply(jobs[data.job], undefined, data.args) });
  } catch (error) {
    reply({ error: errorMessage(error) });
  }
});
// A message that came while the engine was loading would have been lost.
reply("ready");
