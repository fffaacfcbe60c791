// Everything that may take long, off the page's thread.

import * as garns from "garns";
import { reasonOf } from "./dom";

/** Advice is worth less waiting than the verdict is. */
const ADVICE_SECONDS = 10;

/** A damaged board cannot be copied to a worker, so it is read again from its file. */
export type Sent = string | { bytes: Uint8Array; index: number };

function received(sent: Sent): garns.BoardLike {
  if (typeof sent === "string") return sent;
  let index = 0;
  for (const board of garns.read(sent.bytes, { onError: () => index++ })) {
    if (index++ === sent.index) return board;
  }
  throw new Error(`no board ${sent.index + 1}`);
}

const jobs = {
  solve: (board: string): garns.Status => garns.solve(board).status,
  audit: (board: string, lang: garns.Lang): garns.Audit =>
    garns.audit(board, { lang, timeout: ADVICE_SECONDS }),
  repair: (board: Sent, lang: garns.Lang): garns.Repair =>
    garns.repair(received(board), { lang, timeout: ADVICE_SECONDS }),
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
    reply({ error: reasonOf(error) });
  }
});
// A message that came while the engine was loading would have been lost.
reply("ready");
